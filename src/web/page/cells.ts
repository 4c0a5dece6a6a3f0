// A board whose cells are buttons is one stop for Tab; the arrows move inside it.

import { around } from "../../view/export/js/dom.js";

export function moveAmongCells(event: KeyboardEvent): void {
  const cell = around(event, ".grid button");
  // After a click the focus is the stepper's, so this is only for a cell that was reached by key.
  if (!cell) return;
  const cells = [...(cell.closest("table")?.querySelectorAll("button") ?? [])];
  const side = Math.sqrt(cells.length);
  const moves: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side };
  const move = moves[event.key];
  if (move === undefined) return;
  event.preventDefault();
  cells[cells.findIndex((other) => other === cell) + move]?.focus();
}
