// Bundles the lab's script, with its Worker and the engine inside it, and its style sheet.
// The argument is the folder that holds wasm-bindgen's output; lab.js, lab.css and licences.txt are written there.

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { argv } from "node:process";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

import { licences } from "./licences.js";

const folder = resolve(argv[2]);
/** @param {string} name */
const page = (name) => fileURLToPath(new URL(`page/${name}`, import.meta.url));
const options = { bundle: true, minify: true, target: "es2022", metafile: true };

const worker = buildSync({
  ...options,
  entryPoints: [page("worker.ts")],
  alias: { engine: join(folder, "engine.js") },
  write: false,
});
const engine = readFileSync(join(folder, "engine_bg.wasm.xz"), "base64");

const lab = buildSync({
  ...options,
  entryPoints: [page("lab.ts"), page("lab.css")],
  define: { WORKER: JSON.stringify(worker.outputFiles[0].text), ENGINE: JSON.stringify(engine) },
  outdir: folder,
});
writeFileSync(join(folder, "licences.txt"), licences(Object.keys({ ...worker.metafile.inputs, ...lab.metafile.inputs })));
