// The lab's page: it sends what the user does to the engine, and shows what comes back.

import { listenToSteppers } from "../../view/export/js/controls.js";
import { around, find, share, showAddress } from "../../view/export/js/dom.js";
import { recall, remember } from "../../view/export/js/storage.js";
import { moveAmongCells } from "./cells";
import { draw, lead } from "./draw";
import { Editor } from "./editor";
import { droppedFiles, named } from "./files";
import type { FromWorker, Request, ToWorker, Update } from "./protocol";

/** The build fills these in: the Worker's script, and the engine as xz in base64. */
declare const WORKER: string;
declare const ENGINE: string;

const root = find(document, "#lab", HTMLElement);
// A page that is opened from disk may not load a Worker from a file.
const worker = new Worker(URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })));
const editor = new Editor(send);
let sent = 0;
/** An update from before the last Back or link must not write its own address over it. */
let lastOpened = 0;

function post(message: ToWorker): void {
  sent += 1;
  document.documentElement.dataset.busy = "";
  worker.postMessage(message);
}

function send(request: Request): void {
  // A link that is on show is to the view as it was.
  if (request.do !== "lint") root.querySelector(".shared")?.setAttribute("hidden", "");
  post({ request });
}

function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function show(update: Update, handled: number): void {
  draw(root, update.html);
  editor.show(update);
  document.title = update.title;
  document.documentElement.lang = update.lang;
  if (handled >= lastOpened) showAddress(update.address, update.is_new_entry);
  if (!update.keep.map(([key, value]) => remember(key, value)).every(Boolean)) send({ do: "not_kept" });
  if (update.share !== null) void share(update.share, find(root, ".shared", HTMLElement));
  if (update.focus !== null) lead(root.querySelector<HTMLElement>(update.focus));
  document.documentElement.dataset.ready = "";
  document.documentElement.toggleAttribute("data-busy", update.is_busy || handled < sent);
}

function fail(cause: string): void {
  worker.terminate();
  const notice = find(document, "#failed", HTMLElement);
  find(notice, "code", HTMLElement).textContent = cause;
  notice.hidden = false;
  document.getElementById("starting")?.remove();
}

worker.onerror = (event) => fail(event.message);
worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
  if ("failure" in data) return fail(data.failure);
  show(data.update, data.handled);
  if (data.update.download !== null && data.bytes) download(data.update.download, data.bytes);
  worker.postMessage({ drawn: true } satisfies ToWorker);
};

/** A form's fields are the words of an address, so a form and a link are read alike. */
function submit(form: HTMLFormElement): void {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const { view, press } = form.dataset;
  const filled = fields.filter(([, value]) => value.trim() !== "");
  const words = filled.map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  if (press) send({ do: "press", button: press, value: fields.length > 1 ? words.join("&") : (fields[0]?.[1] ?? "") });
  else location.hash = [view, ...words].filter(Boolean).join("&");
}

listenToSteppers((_, command) => send({ do: "step", ...command }));
document.addEventListener("keydown", moveAmongCells);
document.addEventListener("click", (event) => {
  const button = around(event, "button[data-press], button[data-line], button[data-choose-files]");
  if (!(button instanceof HTMLButtonElement)) return;
  const { press, line, confirm: question } = button.dataset;
  if (event.detail > 0) button.closest<HTMLElement>(".stepper")?.focus({ preventScroll: true });
  if (line) editor.goToLine(Number(line));
  else if (!press) find(root, "input[type=file]", HTMLInputElement).click();
  else if (!question || confirm(question)) send({ do: "press", button: press, value: button.value });
});
document.addEventListener("submit", (event) => {
  const form = around(event, "form[data-view], form[data-press]");
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  submit(form);
});
document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.form) submit(target.form);
  if (target instanceof HTMLElement && target.dataset.field && "value" in target) {
    send({ do: "press", button: target.dataset.field, value: String(target.value) });
  }
});
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
  post({ files: [...target.files].map(named) });
  target.value = "";
});
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void droppedFiles(event.dataTransfer).then((files) => post({ files }));
});
// Not `location`, which a step that was drawn in the meantime may have changed again.
addEventListener("hashchange", ({ newURL }) => {
  send({ do: "open", address: new URL(newURL).hash.slice(1) });
  lastOpened = sent;
});
// Another window of the lab has changed a draft.
addEventListener("storage", () => send({ do: "kept", entries: recall() ?? {} }));

post({
  engine: ENGINE,
  startup: {
    address: location.hash.slice(1),
    languages: navigator.languages,
    kept: recall(),
    random: crypto.getRandomValues(new Uint32Array(1))[0],
  },
});
