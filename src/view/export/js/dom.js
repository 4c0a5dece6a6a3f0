// What the pages and the lab both need of the browser.

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(selector);
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null} The nearest such element around the event's target.
 */
export function around(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * What a Japanese keyboard types, as `input::half_width` reads it.
 * @param {string} text
 */
export function halfWidth(text) {
  const narrowed = text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
  return narrowed.replaceAll("、", ",").replaceAll("−", "-");
}

/** @param {string} base64 */
export function streamOf(base64) {
  return new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]).stream();
}

/**
 * Scrolls only the box around `element`, and only if it is out of sight there.
 * @param {Element | null} element
 */
export function keepInSight(element) {
  const box = element?.closest(".scroll, pre");
  if (!element || !box) return;
  const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    box.scrollTop += inner.top + Math.min(inner.height, outer.height) / 2 - outer.top - outer.height / 2;
  }
  if (inner.width < outer.width / 2 && (inner.left < outer.left || inner.right > outer.right)) {
    box.scrollLeft += inner.left + inner.width / 2 - outer.left - outer.width / 2;
  }
}

/**
 * Brings the running line and the marked cells of every figure into sight.
 * @param {ParentNode} parent
 */
export function followMarks(parent) {
  for (const selector of ["pre mark", "td.current", "td.comparing, td.duplicate", "td.missed"]) {
    for (const box of parent.querySelectorAll(".scroll, pre")) keepInSight(box.querySelector(selector));
  }
}

/**
 * On a phone, what moves a stepper can stand a screen below its sentence and its board.
 * @param {Element} stepper
 */
export function showFrame(stepper) {
  const top = stepper.querySelector(".sentence")?.getBoundingClientRect().top ?? 0;
  if (top < 0) stepper.scrollIntoView({ block: "start" });
}

/** Browsers refuse more than about 200 changes of the address in ten seconds. */
const MOST_QUICK_CHANGES = 100;
let quickChanges = 0;
let lateChange = 0;

/**
 * @param {string} address What follows `#`.
 * @param {boolean} isNewEntry Whether Back should return to the address before it.
 */
export function showAddress(address, isNewEntry) {
  clearTimeout(lateChange);
  if (location.hash === `#${address}`) return;
  if (isNewEntry || quickChanges < MOST_QUICK_CHANGES) {
    quickChanges += 1;
    setTimeout(() => (quickChanges -= 1), 10_000);
    history[isNewEntry ? "pushState" : "replaceState"](null, "", `#${address}`);
  } else {
    lateChange = setTimeout(() => history.replaceState(null, "", `#${address}`), 150);
  }
}

addEventListener("popstate", () => clearTimeout(lateChange));

/**
 * Copies a link to this page, and shows it too: a browser may refuse the clipboard.
 * @param {string} address What follows `#`.
 * @param {HTMLElement} shared The `.shared` box beside the button.
 */
export async function share(address, shared) {
  const field = find(shared, "input", HTMLInputElement);
  field.value = `${location.href.split("#")[0]}#${address}`;
  const isCopied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  shared.hidden = false;
  find(shared, "[role=status]", HTMLElement).textContent = shared.dataset[isCopied ? "copied" : "notCopied"] ?? "";
  if (!isCopied) field.select();
}
