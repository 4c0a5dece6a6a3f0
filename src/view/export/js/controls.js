// A stepper's buttons and keys, as commands. A recorded reel or the live engine carries them out.

import { around, showFrame } from "./dom.js";

/**
 * @typedef {object} Command
 * @property {string} go `first`, `back`, `play`, `next`, `last`, `later`, `earlier`, `slide`, `typed`,
 *   `speed`, `numbers`, `link`, `stop`, or one of the tree's or a program's, which src/web/press.rs lists.
 * @property {string} value The kind of step to find, or what the field holds.
 */

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", " ": "play", Escape: "stop" };

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} stepper
 * @returns {Command | undefined}
 */
function commandOfKey(event, stepper) {
  const takesText = around(event, "input:not([type=range]), textarea, select, [contenteditable]");
  if (event.defaultPrevented || takesText || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  // Space must still press a button that was reached with Tab.
  if (event.key === " " && around(event, "button, summary")) return undefined;
  const go = KEYS[event.key];
  if (go) return { go, value: "" };
  const jump = [...stepper.querySelectorAll("button")].find((button) => button.dataset.key === event.key);
  return jump && { go: jump.dataset.go ?? "", value: jump.value };
}

/** @param {(stepper: HTMLElement, command: Command) => void} send */
export function listenToSteppers(send) {
  /**
   * @param {Event} event
   * @param {string} go
   * @param {string} value
   */
  function sendFrom(event, go, value) {
    const stepper = around(event, ".stepper");
    if (!stepper) return;
    if (["earlier", "later", "typed", "over", "out"].includes(go)) showFrame(stepper);
    send(stepper, { go, value });
  }

  document.addEventListener("click", (event) => {
    const button = around(event, "button[data-go], a[data-go]");
    if (!button) return;
    event.preventDefault();
    // After a click the keys belong to the stepper, so that Space plays. A click by key has no count.
    if (event.detail > 0) around(event, ".stepper")?.focus({ preventScroll: true });
    sendFrom(event, button.dataset.go ?? "", button.getAttribute("value") ?? "");
  });
  document.addEventListener("input", (event) => {
    const field = around(event, "[data-go=slide], [data-go=speed]");
    if (field && "value" in field) sendFrom(event, field.dataset.go ?? "", String(field.value));
  });
  document.addEventListener("submit", (event) => {
    const form = around(event, "form[data-go]");
    if (!(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    sendFrom(event, "typed", String(new FormData(form).get("target")));
  });
  addEventListener("keydown", (event) => {
    // A page that is all player takes the keys anywhere; in a lesson they go to the run that has the focus.
    const stepper = around(event, ".stepper") ?? document.getElementById("step");
    const command = stepper && commandOfKey(event, stepper);
    if (!stepper || !command) return;
    event.preventDefault();
    send(stepper, command);
  });
}
