// Shows what Rust computed. There is no solver here, and no sentence.

import { find, streamOf } from "./dom.js";

/**
 * @typedef {object} Reel
 * @property {string[]} fragments Each distinct piece of HTML, once.
 * @property {number[][]} changes For each state: a slot, its fragment, a slot, its fragment, and so on.
 * @property {number[]} kinds For a run: the jumps that stop at each step, as bits in the order of their buttons.
 * @property {number[]} [depths] For a program: how many calls are open at each step.
 * @property {Record<string, number[]>} replies For a question: the state that answers a reply, at each try.
 */

/**
 * @param {Element} section
 * @returns {Promise<Reel>}
 */
export function unpack(section) {
  const deflated = streamOf(find(section, "script", HTMLScriptElement).text);
  return new Response(deflated.pipeThrough(new DecompressionStream("deflate"))).json();
}

/**
 * @param {Element} figure
 * @param {Reel} reel
 * @returns {(state: number) => void} Shows any state, touching only the slots that differ.
 */
export function projector(figure, reel) {
  const slots = [...figure.querySelectorAll("[data-slot]")];
  slots.sort((left, right) => Number(left.getAttribute("data-slot")) - Number(right.getAttribute("data-slot")));
  const count = slots.length;
  const states = new Int32Array(reel.changes.length * count);
  reel.changes.forEach((changes, state) => {
    if (state > 0) states.copyWithin(state * count, (state - 1) * count, state * count);
    for (let at = 0; at < changes.length; at += 2) states[state * count + changes[at]] = changes[at + 1];
  });
  const shown = new Int32Array(count).fill(-1);
  return (state) =>
    slots.forEach((slot, index) => {
      const fragment = states[state * count + index];
      if (shown[index] !== fragment) slot.innerHTML = reel.fragments[(shown[index] = fragment)];
    });
}
