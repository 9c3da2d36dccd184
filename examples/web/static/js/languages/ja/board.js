// What the table draws.

export const board = {
  'Language': '言語',
};
