// A table whose cells are buttons is one stop for Tab; the arrows move inside it.

import { around } from "../../view/export/js/dom.js";

const MOVES: Record<string, [number, number] | undefined> = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export function moveAmongCells(event: KeyboardEvent): void {
  const cell = around(event, ".grid button, .sheet td button");
  const move = MOVES[event.key];
  // After a click the focus is the stepper's, so this is only for a cell that was reached by key.
  if (!cell || !move) return;
  event.preventDefault();
  const allRows = [...(cell.closest("table")?.rows ?? [])].map((row) => [...row.querySelectorAll<HTMLElement>("button")]);
  const rows = allRows.filter((row) => row.length > 0);
  const y = rows.findIndex((row) => row.includes(cell));
  const [down, across] = move;
  const cells = rows.flat();
  const next = down === 0 ? cells[cells.indexOf(cell) + across] : rows[y + down]?.[rows[y].indexOf(cell)];
  next?.focus();
}
