// What was dropped, with folders opened.

import type { NamedFile } from "./protocol";

async function filesIn(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File | null>((found) => (entry as FileSystemFileEntry).file(found, () => found(null)));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: NamedFile[] = [];
  // A folder gives its entries in batches, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[] | null>((found) => reader.readEntries(found, () => found(null)));
    if (batch === null) return [...files, { name: entry.name, file: null }];
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

export const named = (file: File): NamedFile => ({ name: file.name, file });

export async function droppedFiles(transfer: DataTransfer): Promise<NamedFile[]> {
  const open = (item: DataTransferItem) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : file ? [named(file)] : [];
  };
  return (await Promise.all([...transfer.items].map(open))).flat();
}
