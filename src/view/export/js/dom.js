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
 * @param {Element | null} [box]
 */
export function keepInSight(element, box = element?.closest(".scroll, pre, .drafts")) {
  if (!element || !box) return;
  const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    box.scrollTop += inner.top + Math.min(inner.height, outer.height) / 2 - outer.top - outer.height / 2;
  }
  if (inner.width < outer.width && (inner.left < outer.left || inner.right > outer.right)) {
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
    // A program's tables scroll together as well.
    for (const box of parent.querySelectorAll(".sheets")) keepInSight(box.querySelector(selector), box);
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

/**
 * On a short screen the controls lie over the frame. This scrolls the board and the running line out
 * from under them, as far as it can without losing the sentence.
 * @param {Element} stepper
 */
export function uncoverFrame(stepper) {
  const box = (/** @type {string} */ selector) => stepper.querySelector(selector)?.getBoundingClientRect();
  const running = Math.min(box(".listing mark:last-of-type")?.bottom ?? 0, box(".listing")?.bottom ?? 0);
  const lowest = Math.max(box(".board .grid")?.bottom ?? 0, running);
  const covered = lowest - (box(".transport")?.top ?? innerHeight);
  if (covered <= 0) return;
  // As far as the step's number, if that is enough: then the next step need not move the page again.
  const toNumber = box(".status")?.top ?? 0;
  const toSentence = box(".sentence")?.top ?? 0;
  const distance = Math.min(Math.max(covered + 1, toNumber), toSentence);
  if (distance > 0) scrollBy(0, Math.floor(distance));
}

/**
 * Copies a link to this page, and shows it too: a browser may refuse the clipboard.
 * @param {string} address What follows `#`.
 * @param {HTMLElement} shared The `.shared` box beside the button.
 * @param {string} caveat What else the link's receiver needs.
 */
export async function share(address, shared, caveat = "") {
  const field = find(shared, "input", HTMLInputElement);
  field.value = `${location.href.split("#")[0]}#${address}`;
  const isCopied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  shared.hidden = false;
  find(shared, "[role=status]", HTMLElement).textContent = shared.dataset[isCopied ? "copied" : "notCopied"] ?? "";
  const caveats = [location.protocol === "file:" ? shared.dataset.isLocal : "", caveat];
  find(shared, ".caveat", HTMLElement).textContent = caveats.join(" ").trim();
  if (!isCopied) field.select();
  shared.scrollIntoView({ block: "nearest" });
}
