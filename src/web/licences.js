// The notices that the licences of the lab's libraries ask to go with every copy.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Library
 * @property {string} name
 * @property {string} version
 * @property {string} license
 * @property {string} folder
 */

/** @param {string} command */
function cargo(command) {
  const engine = ["--locked", "--no-default-features", "--features", "web"];
  return execFileSync("cargo", [...command.split(" "), ...engine], { encoding: "utf8", maxBuffer: Infinity });
}

/** @returns {Library[]} Those that are linked into the engine. */
function crates() {
  const linked = cargo("tree --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none");
  /** @type {{ packages: (Library & { source: string | null, manifest_path: string })[] }} */
  const { packages } = JSON.parse(cargo("metadata --format-version 1 --filter-platform wasm32-unknown-unknown"));
  return packages
    .filter(({ name, version, source }) => source && linked.includes(`\n${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * @param {string[]} inputs The files that were bundled.
 * @returns {Library[]}
 */
function packages(inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders].map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }));
}

/** @param {string[]} inputs The files that were bundled. */
export function licences(inputs) {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const { name, version, license, folder } of [...packages(inputs), ...crates()]) {
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copyright|copying)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
    for (const text of texts.length > 0 ? texts : [license]) {
      users.set(text, [...(users.get(text) ?? []), `${name} ${version}`]);
    }
  }
  const notices = [...users].map(([text, names]) => `== ${names.join(", ")}\n\n${text}\n`);
  return ["lab.html holds these libraries, and Rust's standard library (MIT or Apache-2.0).\n", ...notices].join("\n");
}
