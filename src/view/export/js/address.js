// Keeps the address bar on the view, no faster than a browser allows.

/**
 * WebKit throws after 100 changes in 10 seconds, and its older versions in 30. So the first of a
 * burst are made at once and the rest slowly, which leaves some over for new entries.
 */
const QUICK_CHANGES = 20;
const PERIOD = 30_000;
const SLOW_GAP = 600;

/** @type {number[]} When the latest changes were made. */
const changedAt = [];
/** @type {{ address: string, isNewEntry: boolean } | null} */
let waiting = null;
let lateChange = 0;

/**
 * @param {string} address What follows `#`.
 * @param {boolean} isNewEntry Whether Back should return to the address before it.
 */
export function showAddress(address, isNewEntry) {
  // Back must find the step that was on show, so neither that nor the new entry waits.
  if (isNewEntry && waiting) change(waiting.address, waiting.isNewEntry);
  const wantsEntry = isNewEntry || Boolean(waiting?.isNewEntry);
  dropWaitingChange();
  if (location.hash === `#${address}`) return;
  waiting = { address, isNewEntry: wantsEntry };
  changeInTime();
}

function changeInTime() {
  if (!waiting) return;
  const now = performance.now();
  const isBurstSpent = changedAt.length >= QUICK_CHANGES && now - changedAt[0] < PERIOD;
  const wait = isBurstSpent && !waiting.isNewEntry ? changedAt[changedAt.length - 1] + SLOW_GAP - now : 0;
  if (wait <= 0 && change(waiting.address, waiting.isNewEntry)) return dropWaitingChange();
  document.documentElement.dataset.addressWaits = "";
  lateChange = setTimeout(changeInTime, wait > 0 ? wait : SLOW_GAP);
}

/**
 * @param {string} address
 * @param {boolean} isNewEntry
 * @returns {boolean} False if the browser refuses after all.
 */
function change(address, isNewEntry) {
  try {
    history[isNewEntry ? "pushState" : "replaceState"](null, "", `#${address}`);
  } catch {
    return false;
  }
  changedAt.push(performance.now());
  if (changedAt.length > QUICK_CHANGES) changedAt.shift();
  return true;
}

function dropWaitingChange() {
  clearTimeout(lateChange);
  waiting = null;
  delete document.documentElement.dataset.addressWaits;
}

addEventListener("popstate", dropWaitingChange);
