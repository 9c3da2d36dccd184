// Reads the files that people choose, and gives them files to keep.

import { h } from './dom.js';
import { say } from './language.js';

/** The server's limits, in MiB. */
const MAX_FILE = 8;
export const MAX_SAVE = 128;

/** Makes a file input's handler, which passes on the chosen file's text and name. */
export const onFile = (use, limit) => async ({ target }) => {
  const [file] = target.files;
  target.value = ''; // so that a file can be mended and chosen again
  if (file) await use(await readText(file, limit), file.name);
};

/** Passes on each `file` that is dropped on the page, with the `target` under it. The browser would open it in the page's place. */
export function takeDrops(use) {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    use({ file, target: event.target });
  });
}

/** Resolves to a file's text. Unlike File.text, it follows a UTF-16 byte-order mark. */
export function readText(file, limit = MAX_FILE) {
  const { name } = file;
  return new Promise((resolve, reject) => {
    const refuse = (reason) => reject(new Error(reason));
    if (file.size > limit << 20) return refuse(say('The file {name} is larger than the limit of {limit} MiB.', { name, limit }));
    const reader = new FileReader();
    reader.onerror = () => refuse(say('The file {name} cannot be read.', { name }));
    reader.onload = () => {
      if (reader.result.includes('\ufffd')) refuse(say('The file {name} is not UTF-8 text. Save it as UTF-8.', { name }));
      else if (!reader.result.trim()) refuse(say('The file {name} is empty.', { name }));
      else resolve(reader.result);
    };
    reader.readAsText(file);
  });
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  h('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}
