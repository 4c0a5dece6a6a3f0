// Shows what Rust computed. There is no solver here, and no sentence.

/**
 * @typedef {object} Reel
 * @property {string[]} fragments Each distinct piece of HTML, once.
 * @property {number[][]} changes For each state: a slot, its fragment, a slot, its fragment, and so on.
 * @property {Record<string, number>} replies For a question, the state that answers each reply.
 */

/**
 * @template {Element} T
 * @param {Element} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(selector);
}

/**
 * @param {Element} section
 * @returns {Promise<Reel>}
 */
function unpack(section) {
  const packed = atob(find(section, "script", HTMLScriptElement).text);
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/**
 * @param {Element} section
 * @param {Reel} reel
 * @returns {(state: number) => void} Shows any state, touching only the slots that differ.
 */
function projector(section, reel) {
  const slots = [...section.querySelectorAll("[data-slot]")];
  const count = slots.length;
  const states = new Int32Array(reel.changes.length * count);
  reel.changes.forEach((changes, state) => {
    if (state > 0) states.copyWithin(state * count, (state - 1) * count, state * count);
    for (let at = 0; at < changes.length; at += 2) states[state * count + changes[at]] = changes[at + 1];
  });
  const shown = new Int32Array(count).fill(-1);
  return (state) =>
    slots.forEach((slot, index) => {
      const fragment = states[state * count + index];
      if (shown[index] !== fragment) slot.innerHTML = reel.fragments[(shown[index] = fragment)];
    });
}

/** @param {HTMLElement} section */
async function startStepper(section) {
  const show = projector(section, await unpack(section));
  const slider = find(section, "input", HTMLInputElement);
  const speed = find(section, "select", HTMLSelectElement);
  const link = find(section, ".controls a", HTMLAnchorElement);
  const playButton = find(section, "[data-pause]", HTMLButtonElement);
  const sentence = find(section, ".sentence", HTMLElement);
  const code = find(section, "pre", HTMLElement);
  const board = find(section, ".board .scroll", HTMLElement);
  const [first, last, playLabel] = [Number(slider.min), Number(slider.max), playButton.textContent];
  let step = Number(slider.value);
  let timer = 0;

  /** @param {number} wanted */
  function goTo(wanted) {
    step = Math.min(last, Math.max(first, wanted));
    show(step - first);
    slider.value = String(step);
    link.hash = `${section.id}=${step}`;
    const running = code.querySelector("mark");
    if (running) code.scrollTop = running.offsetTop - code.clientHeight / 2;
    // A large board scrolls sideways on a phone.
    const current = board.querySelector("td.current");
    if (current instanceof HTMLElement) board.scrollLeft = current.offsetLeft - board.clientWidth / 2;
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    const perSecond = Number(speed.value);
    const perTick = Math.ceil(perSecond / 30);
    const tick = () => {
      goTo(step + perTick);
      if (step === last) setPlaying(false);
    };
    clearInterval(timer);
    timer = playing ? setInterval(tick, (1000 * perTick) / perSecond) : 0;
    playButton.textContent = playing ? (playButton.dataset.pause ?? "") : playLabel;
    // A screen reader could not keep up with a run.
    sentence.setAttribute("aria-live", playing ? "off" : "polite");
  }

  /** @param {string} action */
  function act(action) {
    setPlaying(action === "play" && timer === 0);
    /** @type {Record<string, number>} */
    const targets = { first, back: step - 1, next: step + 1, last, play: step === last && timer !== 0 ? first : step };
    goTo(targets[action]);
  }

  function followLink() {
    const [name, linked] = location.hash.slice(1).split("=");
    if (name !== section.id || !Number.isInteger(Number(linked))) return;
    goTo(Number(linked));
    section.scrollIntoView({ block: "nearest" });
  }

  for (const button of section.querySelectorAll("button")) {
    button.addEventListener("click", () => act(button.dataset.go ?? "play"));
  }
  slider.addEventListener("input", () => goTo(Number(slider.value)));
  speed.addEventListener("change", () => setPlaying(timer !== 0));
  window.addEventListener("hashchange", followLink);
  // A trace's page is all player; in a lesson, the keys go to the figure that has the focus.
  (section.id === "step" ? document.documentElement : section).addEventListener("keydown", (event) => {
    /** @type {Record<string, string | undefined>} */
    const actions = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", " ": "play" };
    const action = actions[event.key];
    const isTaken = event.target === speed || (action === "play" && event.target instanceof HTMLButtonElement);
    if (!action || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act(action);
  });
  goTo(step);
  find(section, ".controls", HTMLElement).hidden = false;
  followLink();
}

/** @param {HTMLElement} section */
async function startQuestion(section) {
  const reel = await unpack(section);
  const show = projector(section, reel);
  const form = find(section, "form", HTMLFormElement);
  const field = find(form, "input", HTMLInputElement);
  const feedback = find(section, ".feedback", HTMLElement);
  field.addEventListener("input", () => field.setCustomValidity(""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // NFKC makes full-width digits plain.
    const reply = String(new FormData(form).get("reply")).normalize("NFKC");
    const numbers = (reply.match(/-?\d+/g) ?? []).map(Number);
    if (numbers.length !== Number(form.dataset.numbers)) {
      field.setCustomValidity(form.dataset.how ?? "");
      field.reportValidity();
      return;
    }
    show(reel.replies[numbers.join(" ")] ?? 0);
    feedback.hidden = false;
    feedback.focus();
  });
  find(form, "button", HTMLButtonElement).hidden = false;
}

await Promise.all([...document.querySelectorAll("section")].map((section) => {
  if (section.matches(".stepper")) return startStepper(section);
  return section.matches(".question") ? startQuestion(section) : undefined;
}));
document.documentElement.dataset.ready = "";

export {};
