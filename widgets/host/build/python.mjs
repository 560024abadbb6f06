/** Packs Pyodide's interpreter and library. Pyodide compiles the bytecode, so that it matches. */

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const CACHE = "node_modules/.cache/riddlebook";

export async function buildPython(out) {
  const folder = join(CACHE, fingerprint());
  if (!existsSync(join(folder, "python.json"))) await pack(folder);
  cpSync(folder, out, { recursive: true });
}

function fingerprint() {
  const sources = readdirSync("../riddlebook", { recursive: true })
    .filter((name) => name.endsWith(".py"))
    .sort()
    .map((name) => join("../riddlebook", name));
  const hash = createHash("sha256");
  for (const path of ["package-lock.json", "build/python.mjs", "build/library.py", ...sources]) {
    hash.update(readFileSync(path));
  }
  return hash.digest("hex").slice(0, 16);
}

async function pack(folder) {
  mkdirSync(folder, { recursive: true });
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/out", resolve(folder));
  pyodide.mountNodeFS("/widgets", resolve(".."));
  const manifest = pyodide.runPython(readFileSync("build/library.py", "utf8"));
  const wasm = readFileSync("node_modules/pyodide/pyodide.asm.wasm");
  writeFileSync(join(folder, "python.wasm.gz"), gzipSync(wasm, { level: 9, memLevel: 9 }));
  writeFileSync(join(folder, "python.json"), manifest);
}
