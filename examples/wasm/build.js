// Fills dist, which is what the npm package holds. `npm pack` runs this.

import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, readdirSync, rmSync } from "node:fs";

const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
const go = (...args) => execFileSync("go", args, { env, encoding: "utf8" }).trim();

rmSync("dist", { recursive: true, force: true });
cpSync("npm", "dist", { recursive: true });
copyFileSync("souls.mjs", "dist/souls.mjs");
copyFileSync("../../LICENSE", "dist/LICENSE");
for (const name of readdirSync("../../protocol").filter((name) => name.endsWith(".d.ts"))) {
  copyFileSync(`../../protocol/${name}`, `dist/${name}`);
}

go("build", "-trimpath", "-ldflags=-s -w", "-o", "dist/souls.wasm", ".");
// The loader must come from the Go that built the program.
const goroot = go("env", "GOROOT");
copyFileSync(`${goroot}/lib/wasm/wasm_exec.js`, "dist/wasm_exec.js");
copyFileSync(`${goroot}/LICENSE`, "dist/LICENSE.go.txt");
