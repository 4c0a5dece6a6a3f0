// What was dropped or chosen, with folders opened. Nothing is read here: the engine asks for what it needs.

import type { Found } from "./protocol";

type Handle = FileSystemFileHandle | (FileSystemDirectoryHandle & { values(): AsyncIterable<Handle> });
type Item = DataTransferItem & { getAsFileSystemHandle?: () => Promise<Handle | null> };

/** Such as `.git` and `.vs`, which hold thousands of files and no homework. */
const isHidden = (name: string) => name.startsWith(".");

async function children(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  // A folder gives its entries in batches, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return all;
    all.push(...batch);
  }
}

async function underEntry(entry: FileSystemEntry, above: string[]): Promise<Found[]> {
  const path = [...above, entry.name];
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      return [{ path, content: file }];
    }
    const inside = isHidden(entry.name) ? [] : await children(entry as FileSystemDirectoryEntry);
    const found = await Promise.all(inside.map((child) => underEntry(child, path)));
    return [{ path, content: "folder" }, ...found.flat()];
  } catch {
    return [{ path, content: "unreadable" }];
  }
}

async function underHandle(handle: Handle, above: string[]): Promise<Found[]> {
  const path = [...above, handle.name];
  try {
    if (handle.kind === "file") return [{ path, content: await handle.getFile() }];
    const inside: Promise<Found[]>[] = [];
    if (!isHidden(handle.name)) for await (const child of handle.values()) inside.push(underHandle(child, path));
    return [{ path, content: "folder" }, ...(await Promise.all(inside)).flat()];
  } catch {
    return [{ path, content: "unreadable" }];
  }
}

/** An item answers only during its event, so everything is asked of it before the first wait. */
async function underItem(item: Item): Promise<Found[]> {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) {
    const file = item.getAsFile();
    return file ? [chosen(file)] : [];
  }
  const asked = item.getAsFileSystemHandle?.().catch(() => null);
  const found = await underEntry(entry, []);
  if (found[0].content !== "unreadable") return found;
  // Chromium gives no entries to a page that is opened from disk. Handles come second, as they hide some names.
  const handle = await asked;
  return handle ? underHandle(handle, []) : found;
}

export const chosen = (file: File): Found => ({ path: (file.webkitRelativePath || file.name).split("/"), content: file });

export async function dropped(transfer: DataTransfer): Promise<Found[]> {
  return (await Promise.all([...transfer.items].map(underItem))).flat();
}
