// The lab's page: it sends what the user does to the engine, and shows what comes back.

import { showAddress } from "../../view/export/js/address.js";
import { ignoreSecondPresses } from "../../view/export/js/presses.js";
import { listenToSteppers } from "../../view/export/js/controls.js";
import { around, find, share, uncoverFrame } from "../../view/export/js/dom.js";
import { moveAmongCells } from "./cells";
import { draw, lead } from "./draw";
import { Editor } from "./editor";
import { listenToFields } from "./fields";
import { chosen, dropped } from "./files";
import { keep, keptAtStart, listenToOtherWindows } from "./kept";
import { listenToPinches } from "./pinches";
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
let lastEdited = 0;
/** The user has asked for a step, which is to be in sight when it comes. */
let wantsFrame = /[#&]at=/.test(location.hash);

function post(message: ToWorker): void {
  sent += 1;
  document.documentElement.dataset.busy = "";
  worker.postMessage(message);
}

function send(request: Request): void {
  // A link that is on show is to the view as it was.
  if (!["lint", "kept", "not_kept"].includes(request.do)) root.querySelector(".shared")?.setAttribute("hidden", "");
  post({ request });
  if (request.do === "edit") lastEdited = sent;
}

function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function show(update: Update, handled: number): void {
  // First, so that nothing that fails below can lose the work.
  const refused = keep(update.keep);
  const isBehind = handled < sent;
  draw(root, update.html, isBehind);
  editor.show(update, handled >= lastEdited);
  if (refused.length > 0) send({ do: "not_kept", keys: refused });
  document.title = update.title;
  document.documentElement.lang = update.lang;
  if (handled >= lastOpened) showAddress(update.address, update.is_new_entry);
  if (update.focus !== null) lead(root.querySelector<HTMLElement>(update.focus));
  const stepper = root.querySelector(".stepper");
  if (stepper && (wantsFrame || update.focus === "#step")) uncoverFrame(stepper);
  wantsFrame &&= isBehind || update.is_busy;
  if (update.share) void share(update.share.address, find(root, ".shared", HTMLElement), update.share.caveat);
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

ignoreSecondPresses("button[data-press], .question button");
listenToFields(send);
listenToOtherWindows((changes) => send({ do: "kept", changes }));
listenToSteppers((_, command) => {
  wantsFrame = !["link", "tree", "zoom", "call"].includes(command.go);
  send({ do: "step", ...command });
});
listenToPinches((value) => send({ do: "step", go: "zoom", value }));
document.addEventListener("keydown", moveAmongCells);
document.addEventListener("click", (event) => {
  const button = around(event, "button[data-press],  button[data-choose-files]");
  if (!(button instanceof HTMLButtonElement)) return;
  const { press, chooseFiles, confirm: question } = button.dataset;
  if (event.detail > 0) button.closest<HTMLElement>(".stepper")?.focus({ preventScroll: true });
  wantsFrame = press === "cell";
  // The desk stands under the class's table.
  if (press === "pupil") find(root, ".actions", HTMLElement).scrollIntoView();
  if (!press) find(root, chooseFiles === "folder" ? "input[webkitdirectory]" : "input[type=file]", HTMLInputElement).click();
  else if (!question || confirm(question)) send({ do: "press", button: press, value: button.value });
});
document.addEventListener("submit", (event) => {
  const form = around(event, "form[data-press]");
  if (!form) return;
  event.preventDefault();
  send({ do: "press", button: form.dataset.press ?? "", value: form.querySelector("input")?.value ?? "" });
});
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
  post({ files: [...target.files].map(chosen) });
  target.value = "";
});
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void dropped(event.dataTransfer).then((files) => post({ files }));
});
// Not `location`, which a step that was drawn in the meantime may have changed again.
addEventListener("hashchange", ({ newURL }) => {
  send({ do: "open", address: new URL(newURL).hash.slice(1) });
  lastOpened = sent;
});

post({
  engine: ENGINE,
  startup: {
    address: location.hash.slice(1),
    languages: navigator.languages,
    kept: keptAtStart,
    random: crypto.getRandomValues(new Uint32Array(1))[0],
  },
});
