// The engine owns every setting. A field shows the engine's value, except while a new one is being typed.

import { around } from "../../view/export/js/dom.js";
import { difference } from "./difference";
import type { Request } from "./protocol";

/** `data-set` names a setting, and `data-field` a press. A line sends its value when it is left, and a text box at every key. */
const FIELDS = "[data-set], [data-field]";

/** The field whose text has not been sent yet. */
let typedIn: HTMLInputElement | null = null;

export function listenToFields(send: (request: Request) => void): void {
  function sendTyped(): void {
    const field = typedIn;
    typedIn = null;
    if (field) send({ do: "set", word: field.dataset.set ?? "", value: field.value });
  }
  document.addEventListener("input", (event) => {
    const field = around(event, FIELDS);
    if (field instanceof HTMLInputElement) typedIn = field;
    if (!(field instanceof HTMLTextAreaElement)) return;
    const { set: word, field: button = "" } = field.dataset;
    send(word ? { do: "set", word, value: field.value } : { do: "press", button, value: field.value });
  });
  document.addEventListener("change", (event) => {
    const field = around(event, FIELDS);
    if (field instanceof HTMLSelectElement) send({ do: "set", word: field.dataset.set ?? "", value: field.value });
  });
  document.addEventListener("focusout", sendTyped);
  // A touch on a button does not always take the focus.
  document.addEventListener("pointerdown", (event) => event.target !== typedIn && sendTyped());
  document.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && sendTyped());
  addEventListener("hashchange", () => (typedIn = null));
}

/** `isBehind` says that the engine has yet to hear the latest keys. */
function isAheadOfEngine(field: Element, isBehind: boolean): boolean {
  return field === typedIn || (isBehind && field === document.activeElement);
}

/**
 * Whether a drawing must leave `shown` alone. A text box takes the engine's text only as its
 * default, and `showValues` then keeps its cursor.
 */
export function holdField(shown: HTMLElement, next: HTMLElement, isBehind: boolean): boolean {
  if (!shown.matches(FIELDS) || shown.id !== next.id) return false;
  if (isAheadOfEngine(shown, isBehind)) return true;
  if (!(shown instanceof HTMLTextAreaElement && next instanceof HTMLTextAreaElement)) return false;
  // Setting no text marks it as edited, after which its value no longer follows its default.
  shown.setRangeText("", 0, 0);
  shown.defaultValue = next.defaultValue;
  return true;
}

export function showValues(root: HTMLElement, isBehind: boolean): void {
  for (const field of root.querySelectorAll(FIELDS)) {
    if (isAheadOfEngine(field, isBehind)) continue;
    if (field instanceof HTMLSelectElement) {
      const chosen = Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
      if (field.selectedIndex !== chosen) field.selectedIndex = chosen;
    } else if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
      if (field.value === field.defaultValue) continue;
      const { from, to, insert } = difference(field.value, field.defaultValue);
      field.setRangeText(insert, from, to, "preserve");
    }
  }
}
