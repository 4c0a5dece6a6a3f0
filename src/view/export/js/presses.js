// A press changes what is under the pointer, so the second half of a double click would press something else.

import { around } from "./dom.js";

/** A second tap within this many milliseconds and pixels. Not every browser counts taps as it does clicks. */
const DOUBLE_TAP_TIME = 400;
const DOUBLE_TAP_REACH = 30;

/** @param {string} selector The buttons that a double click, a double tap or a held key presses only once. */
export function ignoreSecondPresses(selector) {
  /** @type {MouseEvent | null} The last click, if it pressed such a button. */
  let pressed = null;
  let isTouch = false;

  /** @param {MouseEvent} click */
  function isSecond(click) {
    if (!pressed || click.detail === 0) return false;
    const distance = Math.hypot(click.clientX - pressed.clientX, click.clientY - pressed.clientY);
    const isDoubleTap = isTouch && click.timeStamp - pressed.timeStamp < DOUBLE_TAP_TIME && distance < DOUBLE_TAP_REACH;
    return click.detail === 2 || isDoubleTap;
  }

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  const first = { capture: true };
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), first);
  // It would take the focus from the field for the next reply.
  addEventListener("mousedown", (event) => isSecond(event) && event.preventDefault(), first);
  addEventListener("click", (event) => {
    const isIgnored = isSecond(event);
    pressed = !isIgnored && around(event, selector) ? event : null;
    if (isIgnored) swallow(event);
  }, first);
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && around(event, `${selector}, .question input`)) swallow(event);
  }, first);
}
