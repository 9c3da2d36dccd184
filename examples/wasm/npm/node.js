// The package as Node sees it, whose fetch cannot read a file.

import { readFile } from "node:fs/promises";
import { open as openBytes } from "./index.js";

export async function open(wasm) {
  return openBytes(wasm ?? (await readFile(new URL("./souls.wasm", import.meta.url))));
}
