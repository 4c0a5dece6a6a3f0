// What passes between the page and the engine. src/web/protocol.rs is the other side.

export type Request =
  | { do: "open"; address: string }
  | { do: "step"; go: string; value: string }
  | { do: "press"; button: string; value: string }
  | { do: "set"; word: string; value: string }
  | { do: "edit"; draft: string; text: string }
  | { do: "lint" }
  | { do: "kept"; changes: Record<string, string | null> }
  | { do: "not_kept"; keys: string[] };

export interface Startup {
  address: string;
  languages: readonly string[];
  /** Null if storage is refused. */
  kept: Record<string, string> | null;
  random: number;
}

export interface Draft {
  id: string;
  text: string;
  label: string;
}

/** A slip in a draft of `length` UTF-16 units, counted as the editor counts. */
export interface Mark {
  from: number;
  to: number;
  message: string;
}

export interface Update {
  html: string;
  title: string;
  lang: string;
  address: string;
  is_new_entry: boolean;
  is_busy: boolean;
  draft: Draft | null;
  marks: { length: number; slips: Mark[] } | null;
  line: number | null;
  keep: [string, string | null][];
  share: { address: string; caveat: string } | null;
  download: string | null;
  focus: string | null;
}

/** Something that was dropped or chosen. `path` has its folders, and last its own name. */
export interface Found {
  path: string[];
  content: File | "folder" | "unreadable";
}

export type ToWorker =
  | { engine: string; startup: Startup }
  | { request: Request }
  | { files: Found[] }
  | { drawn: true };

/** `handled` counts the requests and files that the update has taken in. */
export type FromWorker = { update: Update; handled: number; bytes?: Uint8Array<ArrayBuffer> } | { failure: string };
