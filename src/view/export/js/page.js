// Starts whatever an exported page holds: runs, questions, and the course's memory of its reader.

import { listenToSteppers } from "./controls.js";
import { find, followMarks } from "./dom.js";
import { followReader } from "./place.js";
import { ignoreSecondPresses } from "./presses.js";
import { startQuestion } from "./question.js";
import { recordedStepper } from "./stepper.js";
import { recall, remember } from "./storage.js";

/** @param {string} selector */
const all = (selector) => [...document.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);

const kept = recall() ?? {};

async function startRuns() {
  const sections = all(".stepper");
  const steppers = await Promise.all(sections.map(recordedStepper));
  const followAddress = (/** @type {string} */ url) => steppers.forEach((stepper) => stepper.followAddress(url));
  listenToSteppers((section, command) => steppers[sections.indexOf(section)].obey(command));
  addEventListener("hashchange", (event) => followAddress(event.newURL));
  followAddress(location.href);
}

/** Only the course's own lessons are remembered, by their names. */
async function startQuestions() {
  const { lesson } = document.body.dataset;
  const sections = all(".question");
  const keyOf = (/** @type {number} */ index) => `${lesson}/${index + 1}`;
  ignoreSecondPresses(".question button");
  await Promise.all(sections.map((section, index) => {
    const earlier = lesson ? kept[`reply/${keyOf(index)}`]?.split("\n") : undefined;
    return startQuestion(section, earlier ?? [], (replies, isDone) => {
      if (!lesson) return;
      const isKept = remember(`reply/${keyOf(index)}`, replies.join("\n")) && (!isDone || remember(`done/${keyOf(index)}`, ""));
      if (!isKept) sayNotKept(section);
    });
  }));
}

/** @param {HTMLElement} question The notice moves to it, since that is where the reader is looking. */
function sayNotKept(question) {
  const notice = find(document, "#not-kept", HTMLElement);
  find(question, ".feedback", HTMLElement).before(notice);
  notice.hidden = false;
  notice.scrollIntoView({ block: "nearest" });
}

/** The home page has both languages, and shows the one that the address or the browser asks for. */
function startHome() {
  const homes = all(".home");
  const showLanguage = () => {
    const asked = [new URLSearchParams(location.hash.slice(1)).get("lang") ?? "", ...navigator.languages];
    const spoken = asked.map((code) => homes.find((home) => code.startsWith(home.lang))).find(Boolean);
    const chosen = spoken ?? homes.find((home) => home.lang === "en");
    for (const home of homes) home.hidden = home !== chosen;
    document.documentElement.lang = chosen?.lang ?? "";
    document.title = chosen?.dataset.title ?? "";
  };
  const showProgress = () => {
    const keys = Object.keys(recall() ?? {});
    for (const meter of all("[data-progress]")) {
      const done = keys.filter((key) => key.startsWith(`done/${meter.dataset.progress}/`)).length;
      const questions = Number(meter.dataset.questions);
      meter.hidden = done === 0;
      meter.classList.toggle("good", done >= questions);
      meter.querySelector("b")?.replaceChildren(`${Math.min(done, questions)} / ${questions}`);
    }
  };
  if (homes.length === 0) return;
  addEventListener("hashchange", showLanguage);
  addEventListener("pageshow", showProgress);
  showLanguage();
  showProgress();
}

const prose = document.querySelector("main.prose");
const returnToPlace = prose && followReader(prose);
startHome();
await Promise.all([startRuns(), startQuestions()]);
followMarks(document);
returnToPlace?.();
document.documentElement.dataset.ready = "";
