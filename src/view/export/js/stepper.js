// A stepper whose frames come from a recorded reel.

import { showAddress } from "./address.js";
import { find, followMarks, halfWidth, share, uncoverFrame } from "./dom.js";
import { projector, unpack } from "./reel.js";

/** A run is not drawn more often than this in a second. */
const FRAME_RATE = 30;

/**
 * @param {string} text
 * @returns {number} A step as frames show it, `28,226`, in either width; else NaN.
 */
function stepNumber(text) {
  const digits = halfWidth(text).replace(/[,_]/g, "").trim();
  return /^\+?\d+$/.test(digits) ? Number(digits) : NaN;
}

/**
 * @param {HTMLElement} section
 * @returns {Promise<{obey: (command: import("./controls.js").Command) => void, followAddress: (url: string) => void}>}
 */
export async function recordedStepper(section) {
  const reel = await unpack(section);
  const show = projector(find(section, ".frame", HTMLElement), reel);
  const slider = find(section, "[data-go=slide]", HTMLInputElement);
  const speed = find(section, "[data-go=speed]", HTMLSelectElement);
  const link = find(section, "[data-go=link]", HTMLAnchorElement);
  const playButton = find(section, "[data-go=play]", HTMLButtonElement);
  const message = find(section, ".message", HTMLElement);
  const shared = find(section, ".shared", HTMLElement);
  const [first, last, opening] = [slider.min, slider.max, slider.defaultValue].map(Number);
  const words = section.dataset;
  let step = opening;
  let timer = 0;

  /** @param {number} wanted */
  function goTo(wanted) {
    step = Math.min(last, Math.max(first, wanted));
    show(step - first);
    slider.value = String(step);
    slider.parentElement?.style.setProperty("--at", String((step - first) / Math.max(1, last - first)));
    link.hash = `${section.id}=${step}`;
    followMarks(section);
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    const perSecond = Number(speed.selectedOptions[0].dataset.rate);
    const perTick = Math.ceil(perSecond / FRAME_RATE);
    const tick = () => {
      goTo(step + perTick);
      showAddress(link.hash.slice(1), false);
      if (step === last) setPlaying(false);
    };
    clearInterval(timer);
    timer = playing ? setInterval(tick, (1000 * perTick) / perSecond) : 0;
    section.classList.toggle("playing", playing);
    find(playButton, "span", HTMLElement).textContent = playButton.dataset[playing ? "pause" : "play"] ?? "";
    // A screen reader could not keep up with a run.
    find(section, ".sentence", HTMLElement).setAttribute("aria-live", playing ? "off" : "polite");
  }

  /**
   * @param {string} text
   * @param {number} wanted
   * @returns {boolean} Whether the reel has that step. If not, the page says so.
   */
  function goToNamed(text, wanted) {
    const isThere = first <= wanted && wanted <= last;
    if (isThere) goTo(wanted);
    else message.textContent = `${text.slice(0, 40)}: ${words.noSuchStep}`;
    return isThere;
  }

  /**
   * Goes to the nearest step in that direction whose entry passes the test.
   * @param {number[]} entries One for each step.
   * @param {(entry: number) => boolean} passes
   * @param {boolean} forwards
   */
  function jump(entries, passes, forwards) {
    const isWanted = (/** @type {number} */ entry, /** @type {number} */ index) =>
      passes(entry) && (forwards ? first + index > step : first + index < step);
    const found = forwards ? entries.findIndex(isWanted) : entries.findLastIndex(isWanted);
    if (found >= 0) goTo(first + found);
    else message.textContent = (forwards ? words.noLater : words.noEarlier) ?? "";
  }

  /**
   * @param {string} kind
   * @param {boolean} forwards
   */
  function jumpToKind(kind, forwards) {
    const bit = 1 << [...section.querySelectorAll("[data-go=later]")].findIndex((button) => button.getAttribute("value") === kind);
    jump(reel.kinds, (kinds) => (kinds & bit) !== 0, forwards);
  }

  /**
   * @param {number} calls How many of the open calls to leave.
   * @param {boolean} forwards
   */
  function jumpOver(calls, forwards) {
    const depths = reel.depths ?? [];
    const deepest = Math.max(1, depths[step - first]) - calls;
    jump(depths, (depth) => depth <= deepest, forwards);
  }

  /** @param {import("./controls.js").Command} command */
  function obey({ go, value }) {
    setPlaying(go === "play" ? timer === 0 : go === "speed" && timer !== 0);
    message.textContent = "";
    shared.hidden = true;
    /** @type {Record<string, number | undefined>} */
    const targets = { first, back: step - 1, next: step + 1, last, slide: Number(value) };
    const target = go === "play" && timer !== 0 && step === last ? first : targets[go];
    if (target !== undefined) goTo(target);
    if (go === "later" || go === "earlier") jumpToKind(value, go === "later");
    if (go === "over" || go === "out") jumpOver(go === "out" ? 1 : 0, value === "later");
    if (go === "link") void share(link.hash.slice(1), shared);
    // A lesson's run counts its steps from 1.
    const typed = stepNumber(value) + (section.id === "step" ? 0 : first - 1);
    if (go !== "typed" || goToNamed(value, typed)) showAddress(link.hash.slice(1), go === "typed");
    if (go !== "link") uncoverFrame(section);
  }

  /** @param {string} url */
  function followAddress(url) {
    const linked = new URLSearchParams(new URL(url).hash.slice(1)).get(section.id);
    setPlaying(false);
    message.textContent = "";
    goTo(opening);
    if (linked === null) return;
    goToNamed(linked, stepNumber(linked));
    section.focus({ preventScroll: true });
    section.scrollIntoView({ block: "nearest" });
    uncoverFrame(section);
  }

  for (const controls of section.querySelectorAll(".controls")) controls.removeAttribute("hidden");
  return { obey, followAddress };
}
