// The package as browsers and bundlers see it. index.d.ts describes it.

import "./wasm_exec.js";
import { client, loadEngine } from "./souls.mjs";

export async function open(wasm) {
  const request = await loadEngine(wasm ?? (await download()));
  return { call: client(request), request };
}

async function download() {
  // Bundlers look for exactly this form, and copy the file.
  const response = await fetch(new URL("./souls.wasm", import.meta.url));
  if (!response.ok) throw new Error(`fetching ${response.url}: status ${response.status}`);
  return response.arrayBuffer();
}
