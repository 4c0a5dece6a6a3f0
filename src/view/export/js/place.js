// Where the reader is in a lesson. The browser's own memory is a distance from the top, which is
// wrong once replies and hints have changed the page's height, and is set before they are shown again.

/**
 * @typedef {object} Place
 * @property {number} block The child of `main` that is at the top of the window.
 * @property {number} offset Where its top is, in pixels.
 * @property {boolean[]} opened For each hint or answer.
 * @property {string} address What follows `#`, with it.
 */

const PLACE_KEY = `sudoku-trace:place:${location.pathname}`;

/** The lab's link back to the lesson. */
const RESUME = "#resume";

/**
 * @param {Element} main
 * @returns {() => void} To call once the page has its height. It puts a returning reader where they were.
 */
export function followReader(main) {
  const hints = [...main.querySelectorAll("details")];
  const [navigation] = performance.getEntriesByType("navigation");
  const isResumed = location.hash === RESUME;
  const isReturn = isResumed || (navigation instanceof PerformanceNavigationTiming && navigation.type !== "navigate");
  /** @type {Place | null} */
  let left;
  try {
    left = JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? "null");
    history.scrollRestoration = "manual";
  } catch {
    return () => {};
  }
  if (isResumed) history.replaceState(null, "", location.pathname + location.search + (left?.address ?? ""));

  function save() {
    const blocks = [...main.children].map((child) => child.getBoundingClientRect());
    const block = Math.max(0, blocks.findIndex((box) => box.bottom > 0));
    /** @type {Place} */
    const place = { block, offset: blocks[block].top, opened: hints.map((hint) => hint.open), address: location.hash };
    try {
      sessionStorage.setItem(PLACE_KEY, JSON.stringify(place));
    } catch {
      history.scrollRestoration = "auto";
    }
  }

  return () => {
    addEventListener("pagehide", save);
    if (!isReturn || !left) return;
    const { block, offset, opened } = left;
    hints.forEach((hint, index) => (hint.open = Boolean(opened[index])));
    scrollBy(0, (main.children[block]?.getBoundingClientRect().top ?? offset) - offset);
  };
}
