// How one text becomes another, so that a cursor outside the change can stay where it is.

export interface Difference {
  from: number;
  to: number;
  insert: string;
}

/** What lies between the start and the end that the two have in common. */
export function difference(before: string, after: string): Difference {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from += 1;
  let tail = 0;
  while (tail < shorter - from && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail += 1;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}
