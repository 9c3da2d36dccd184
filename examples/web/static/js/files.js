// Reads the files that people choose, and gives them files to keep.

import { h } from './dom.js';

/** The server's limits, in MiB. */
const MAX_FILE = 8;
export const MAX_SAVE = 128;

/** Makes a file input's handler, which passes on the chosen file's text and name. */
export const onFile = (use, limit = MAX_FILE) => async ({ target }) => {
  const [file] = target.files;
  target.value = ''; // so that a file can be mended and chosen again
  if (file) await use(await readText(file, limit), file.name);
};

/** Resolves to a file's text. Unlike File.text, it follows a UTF-16 byte-order mark. */
function readText(file, limit) {
  return new Promise((resolve, reject) => {
    const refuse = (reason) => reject(new Error(`${file.name} ${reason}`));
    if (file.size > limit << 20) return refuse(`is larger than the limit of ${limit} MiB`);
    const reader = new FileReader();
    reader.onerror = () => refuse('cannot be read');
    reader.onload = () =>
      reader.result.includes('\ufffd') ? refuse('is not UTF-8 text; save it as UTF-8') : resolve(reader.result);
    reader.readAsText(file);
  });
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  h('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}
