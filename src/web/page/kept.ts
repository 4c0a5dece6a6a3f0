// The browser's storage, which other windows of the lab write to as well.

import { recall, remember } from "../../view/export/js/storage.js";
import type { Update } from "./protocol";

/** Null if storage is refused. */
export const keptAtStart = recall();

/** What was stored when this window last read or wrote it. */
const seen = new Map(Object.entries(keptAtStart ?? {}));

/** Gives the keys that the browser refused. */
export function keep(entries: Update["keep"]): string[] {
  const refused: string[] = [];
  for (const [key, value] of entries) {
    if (!remember(key, value)) refused.push(key);
    else if (value === null) seen.delete(key);
    else seen.set(key, value);
  }
  return refused;
}

/** Only what another window has changed: the rest may be older than what this one holds. */
export function listenToOtherWindows(changed: (changes: Record<string, string | null>) => void): void {
  function look(): void {
    const stored = recall();
    if (!stored) return;
    const changes: Record<string, string | null> = {};
    for (const key of new Set([...seen.keys(), ...Object.keys(stored)])) {
      if (stored[key] === seen.get(key)) continue;
      changes[key] = stored[key] ?? null;
      if (key in stored) seen.set(key, stored[key]);
      else seen.delete(key);
    }
    if (Object.keys(changes).length > 0) changed(changes);
  }
  // A page that slept in the background, or in the history, may have missed the first of these.
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, look);
}
