// The notices that the licences of our libraries ask to go with every copy, of the lab or of a binary.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Library
 * @property {string} name
 * @property {string} version
 * @property {string} license
 * @property {string[]} [authors]
 * @property {string} folder
 */

/**
 * @param {string} target
 * @param {string[]} features Cargo's options that choose them.
 * @returns {Library[]} Those that are linked into that build.
 */
export function crates(target, features) {
  /** @param {string} command */
  const cargo = (command) =>
    execFileSync("cargo", [...command.split(" "), "--locked", ...features], { encoding: "utf8", maxBuffer: Infinity });
  const linked = cargo(`tree --target ${target} --edges normal,no-proc-macro --prefix none`).split(/\r?\n/);
  /** @type {{ packages: (Library & { source: string | null, manifest_path: string })[] }} */
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`));
  return packages
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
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

/**
 * @param {string} product
 * @param {Library[]} libraries
 */
export function notices(product, libraries) {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const { name, version, license, authors, folder } of libraries) {
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copyright|copying)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
    // Some publish no text, but only the name of a licence whose text others have.
    const named = `${license}. Copyright ${authors?.join(", ") || `the authors of ${name}`}.`;
    for (const text of texts.length > 0 ? texts : [named]) {
      users.set(text, [...(users.get(text) ?? []), `${name} ${version}`]);
    }
  }
  const sections = [...users].map(([text, names]) => `== ${names.join(", ")}\n\n${text}\n`);
  return [`${product} holds these libraries, and Rust's standard library (MIT or Apache-2.0).\n`, ...sections].join("\n");
}

/** @param {string[]} inputs The files that were bundled into the lab. */
export function licences(inputs) {
  const engine = crates("wasm32-unknown-unknown", ["--no-default-features", "--features", "web"]);
  return notices("lab.html", [...packages(inputs), ...engine]);
}
