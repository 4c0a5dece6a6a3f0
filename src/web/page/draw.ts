// Puts the engine's HTML on the page, keeping the focus and whatever is being typed.

import morphdom from "morphdom";

import { followMarks, keepInSight, showFrame } from "../../view/export/js/dom.js";
import { holdField, showValues } from "./fields";

const OPEN_TAB = ".drafts li:has([aria-current])";

let isDragging = false;
addEventListener("pointerdown", () => (isDragging = true));
addEventListener("pointerup", () => (isDragging = false));
addEventListener("pointercancel", () => (isDragging = false));

function mayChange(shown: HTMLElement, next: HTMLElement, isBehind: boolean): boolean {
  if (shown.hasAttribute("data-own") && next.hasAttribute("data-own") && !shown.hidden) return false;
  if (shown instanceof HTMLDetailsElement && shown.open) next.setAttribute("open", "");
  if (shown instanceof HTMLInputElement && shown.type === "range") {
    return !(isDragging && shown === document.activeElement);
  }
  // An equal element is left alone, and so a reply keeps what has been typed of it.
  return !shown.isEqualNode(next) && !holdField(shown, next, isBehind);
}

/** `isBehind` says that `html` is from before the latest request. */
export function draw(root: HTMLElement, html: string, isBehind: boolean): void {
  const textOf = (selector: string) => root.querySelector(selector)?.textContent;
  const [frame, tab, notices] = [".frame", OPEN_TAB, "#notices"].map(textOf);
  const hadFocus = root.contains(document.activeElement);
  morphdom(root, `<div>${html}</div>`, { childrenOnly: true, onBeforeElUpdated: (shown, next) => mayChange(shown, next, isBehind) });
  showValues(root, isBehind);
  if (frame === undefined || frame !== textOf(".frame")) followMarks(root);
  if (tab !== textOf(OPEN_TAB)) keepInSight(root.querySelector(OPEN_TAB));
  if (textOf("#notices") && notices !== textOf("#notices")) root.querySelector("#notices")?.scrollIntoView({ block: "nearest" });
  // A control that has gone would leave a keyboard user at the top of the page.
  if (hadFocus && document.activeElement === document.body) root.querySelector("main")?.focus({ preventScroll: true });
}

/** Leads the user to what has just appeared, but never takes the cursor from code that is being typed. */
export function lead(element: HTMLElement | null): void {
  if (element?.id === "tree") return element.scrollIntoView({ block: "nearest" });
  const isOutcome = element?.id === "outcome";
  if (isOutcome) element.firstElementChild?.scrollIntoView({ block: "nearest" });
  if (!isOutcome || !document.activeElement?.closest("#editor, .settings")) element?.focus({ preventScroll: isOutcome });
  if (element?.id === "step") showFrame(element);
}
