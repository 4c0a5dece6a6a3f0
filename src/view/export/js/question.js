// A question whose feedback to every reply comes from a recorded reel.

import { find, followMarks, halfWidth } from "./dom.js";
import { projector, unpack } from "./reel.js";

/**
 * @param {HTMLElement} section
 * @param {string[]} earlier The replies of an earlier visit, which are given again.
 * @param {(replies: string[], isDone: boolean) => void} answered
 */
export async function startQuestion(section, earlier, answered) {
  const reel = await unpack(section);
  const feedback = find(section, ".feedback", HTMLElement);
  const show = projector(feedback, reel);
  const form = find(section, "form", HTMLFormElement);
  const field = find(form, "input", HTMLInputElement);
  /** @type {string[]} */
  const replies = [];
  let isDone = false;

  /**
   * It reads numbers as the terminal does, in src/course/lesson/question; change both together.
   * @param {string} reply
   * @returns {string | null} Its numbers, as the reel knows them; null if it is not in the form that is asked for.
   */
  function read(reply) {
    const plain = halfWidth(reply);
    const numbers = (plain.match(/\d+/g) ?? []).map(Number);
    if (numbers.length !== Number(form.dataset.numbers) || /[-ー]/.test(plain)) return null;
    if (/^[^\dx]*y/i.test(plain)) numbers.reverse();
    return numbers.join(" ");
  }

  /** @param {string} reply One that can be read. */
  function answer(reply) {
    const states = reel.replies[read(reply) ?? ""] ?? reel.replies[""];
    const attempt = isDone ? states.length - 1 : Math.min(replies.length, states.length - 1);
    show(states[attempt]);
    replies.push(reply);
    // A right reply has one state, since it needs no second try.
    isDone = attempt === states.length - 1;
    feedback.hidden = false;
    followMarks(feedback);
  }

  // Feedback belongs to the reply that was given, not to one that is being changed.
  form.addEventListener("input", () => {
    field.setCustomValidity("");
    feedback.hidden = true;
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const reply = String(new FormData(form).get("reply"));
    if (read(reply) === null) {
      field.setCustomValidity(form.dataset.how ?? "");
      field.reportValidity();
      return;
    }
    // The last reply again costs no try.
    if (read(reply) !== read(replies.at(-1) ?? "")) answer(reply);
    feedback.hidden = false;
    find(feedback, "p", HTMLElement).focus();
    answered([replies[0], ...replies.slice(1).slice(-1)], isDone);
  });
  const control = form.elements.namedItem("reply");
  for (const reply of earlier.filter((reply) => read(reply) !== null)) {
    answer(reply);
    if (control && "value" in control) control.value = reply;
  }
  find(form, "button", HTMLButtonElement).hidden = false;
}
