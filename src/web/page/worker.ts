// Runs the engine in slices, so that a request is heard however long the work is.

import { Engine, initSync } from "engine";
import { XzReadableStream } from "xz-decompress";

import { streamOf } from "../../view/export/js/dom.js";
import type { FromWorker, ToWorker, Update } from "./protocol";

/** Milliseconds of work between two looks at the requests, and between two drawings of unfinished work. */
const SLICE = 16;
const REDRAW = 50;

let engine: Engine;
let handled = 0;
let timer = 0;
let isStale = false;
let isPageDrawing = false;
let drawnAt = 0;

// A timer of 0 would soon be slowed to 4 ms.
const again = new MessageChannel();
let isWorkQueued = false;
again.port1.onmessage = () => {
  isWorkQueued = false;
  guarded(work);
};

/** Only a Worker has it, and the page's types do not. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** All that have been dropped. They are only handles: src/web/browser_file.rs reads a part of one by its number. */
const files: File[] = [];

function readFile(number: number, from: number, to: number): Uint8Array | undefined {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(files[number].slice(from, to)));
  } catch {
    return undefined;
  }
}
Object.assign(globalThis, { readFile });

function post(message: FromWorker): void {
  postMessage(message, { transfer: "bytes" in message && message.bytes ? [message.bytes.buffer] : [] });
}

function draw(): void {
  if (!isStale || isPageDrawing) return;
  const update = JSON.parse(engine.update()) as Update;
  const bytes = update.download === null ? undefined : (engine.download() as Uint8Array<ArrayBuffer>);
  [isStale, isPageDrawing, drawnAt] = [false, true, performance.now()];
  post({ update, handled, bytes });
}

function work(): void {
  clearTimeout(timer);
  const until = performance.now() + SLICE;
  let wait = engine.wait(performance.now());
  while (wait === 0 && performance.now() < until) {
    engine.tick(performance.now());
    isStale = true;
    wait = engine.wait(performance.now());
  }
  if (wait !== 0 || performance.now() - drawnAt > REDRAW) draw();
  if (wait === 0 && !isWorkQueued) {
    isWorkQueued = true;
    again.port2.postMessage(null);
  } else if (wait) {
    timer = setTimeout(() => guarded(work), wait);
  }
}

async function receive(message: ToWorker): Promise<void> {
  if ("drawn" in message) {
    isPageDrawing = false;
    if (engine.wait(performance.now()) !== 0) draw();
    return;
  }
  if ("engine" in message) {
    const wasm = await new Response(new XzReadableStream(streamOf(message.engine))).arrayBuffer();
    initSync({ module: await WebAssembly.compile(wasm) });
    engine = new Engine(JSON.stringify(message.startup), performance.now());
  } else if ("files" in message) {
    for (const { path, content } of message.files) {
      if (content === "folder") engine.add_folder(path);
      else if (content === "unreadable") engine.add_unreadable(path);
      else engine.add_file(path, files.push(content) - 1, content.size);
    }
    engine.open_files(performance.now());
  } else {
    engine.request(JSON.stringify(message.request), performance.now());
  }
  handled += 1;
  [isStale, drawnAt] = [true, 0];
  work();
}

function guarded(task: () => void | Promise<void>): Promise<void> {
  return Promise.resolve().then(task).catch((error: unknown) => post({ failure: String(error) }));
}

// One at a time: starting the engine must not let a later request overtake it.
let queue = Promise.resolve();
onmessage = (event: MessageEvent<ToWorker>) => {
  queue = queue.then(() => guarded(() => receive(event.data)));
};
