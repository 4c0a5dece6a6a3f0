// Puts the engine's HTML on the page, keeping the focus and whatever is being typed.

import morphdom from "morphdom";

import { followMarks, showFrame } from "../../view/export/js/dom.js";

let isDragging = false;
addEventListener("pointerdown", () => (isDragging = true));
addEventListener("pointerup", () => (isDragging = false));
addEventListener("pointercancel", () => (isDragging = false));

function mayChange(shown: HTMLElement, next: HTMLElement): boolean {
  if (shown.hasAttribute("data-own") && next.hasAttribute("data-own")) return false;
  if (shown instanceof HTMLDetailsElement && shown.open) next.setAttribute("open", "");
  if (shown instanceof HTMLInputElement && shown.type === "range") {
    return !(isDragging && shown === document.activeElement);
  }
  // The engine's copy of a field that is being typed in may be a few keys behind.
  if (shown.dataset.field && shown === document.activeElement) return false;
  // An equal field keeps its value, which the user may have changed.
  return !shown.isEqualNode(next);
}

export function draw(root: HTMLElement, html: string): void {
  const [step, hadFocus] = [root.querySelector(".frame")?.textContent, root.contains(document.activeElement)];
  morphdom(root, `<div>${html}</div>`, { childrenOnly: true, onBeforeElUpdated: mayChange });
  if (step === undefined || step !== root.querySelector(".frame")?.textContent) followMarks(root);
  // A control that has gone would leave a keyboard user at the top of the page.
  if (hadFocus && document.activeElement === document.body) root.querySelector("main")?.focus({ preventScroll: true });
}

/** Leads the user to what has just appeared, but never takes the cursor from code that is being typed. */
export function lead(element: HTMLElement | null): void {
  const isOutcome = element?.id === "outcome";
  if (isOutcome) element.firstElementChild?.scrollIntoView({ block: "nearest" });
  if (!isOutcome || !document.activeElement?.closest("#editor, .settings")) element?.focus({ preventScroll: isOutcome });
  if (element?.id === "step") showFrame(element);
}
