// The lobby, the dialogs and the connection.

export const lobby = {
};
