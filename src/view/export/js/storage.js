// What is kept in the browser between visits. A browser may refuse, and the page then goes on without.

const PREFIX = "sudoku-trace:";

/** @returns {Record<string, string> | null} Everything kept; null if storage is refused. */
export function recall() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, value]) => [key.slice(PREFIX.length), String(value)]));
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value Null forgets it.
 * @returns {boolean} False if storage is refused or full.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}
