// The homework's editor. The engine owns the drafts; this only edits the one that is open.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, Prec, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { difference } from "./difference";
import type { Draft, Request, Update } from "./protocol";

/** Milliseconds without a key before slips are marked. */
const LINT_DELAY = 500;

const fromEngine = Annotation.define<boolean>();

export class Editor {
  private readonly view = new EditorView();
  private readonly label = new Compartment();
  /** Each draft keeps its own undo history and cursor. */
  private readonly states = new Map<string, EditorState>();
  private open = "";
  private lintTimer = 0;

  constructor(private readonly send: (request: Request) => void) {}

  /** `hasAllEdits` is false if the engine had yet to hear the latest keys. */
  show({ draft, marks, line }: Update, hasAllEdits: boolean): void {
    const host = document.getElementById("editor");
    if (host && this.view.dom.parentElement !== host) host.append(this.view.dom);
    if (draft && (hasAllEdits || draft.id !== this.open)) this.switchTo(draft);
    // Marks for an older text are followed by newer ones.
    if (marks?.length === this.view.state.doc.length) {
      this.view.dispatch(setDiagnostics(this.view.state, marks.slips.map((slip) => ({ ...slip, severity: "error" }))));
      const [first] = marks.slips;
      if (first && !this.view.hasFocus) this.showInEditor(first.from);
    }
    if (line !== null) this.goToLine(line);
  }

  private goToLine(number: number): void {
    const line = this.view.state.doc.line(Math.min(Math.max(number, 1), this.view.state.doc.lines));
    this.view.dispatch({ selection: { anchor: line.from }, effects: EditorView.scrollIntoView(line.from, { y: "center" }) });
    this.view.focus();
  }

  /** Scrolls the editor alone, and not the page around it. */
  private showInEditor(position: number): void {
    const { scrollDOM } = this.view;
    scrollDOM.scrollTop = this.view.lineBlockAt(position).top - scrollDOM.clientHeight / 2;
  }

  private switchTo({ id, text, label }: Draft): void {
    if (id !== this.open) {
      this.states.set(this.open, this.view.state);
      this.open = id;
      this.view.setState(this.states.get(id) ?? this.newState(text));
    }
    // The text differs if another window has edited it. That is not this one's to undo.
    const shown = this.view.state.doc.toString();
    this.view.dispatch({
      changes: shown === text ? [] : difference(shown, text),
      effects: this.label.reconfigure(EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" })),
      annotations: [fromEngine.of(true), Transaction.addToHistory.of(false)],
    });
    this.send({ do: "lint" });
  }

  private changed(): void {
    this.send({ do: "edit", draft: this.open, text: this.view.state.doc.toString() });
    clearTimeout(this.lintTimer);
    this.lintTimer = setTimeout(() => this.send({ do: "lint" }), LINT_DELAY);
  }

  private newState(doc: string): EditorState {
    const check = () => (this.send({ do: "press", button: "check", value: "" }), true);
    return EditorState.create({
      doc,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        highlightActiveLine(),
        highlightSpecialChars(),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
        cpp(),
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        // Tab indents; Esc and then Tab leaves the editor, which the page says under it.
        keymap.of([{ key: "Mod-Enter", run: check }, { key: "Tab", run: indentMore, shift: indentLess }]),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        // A dropped file goes to the engine, which knows its encoding.
        Prec.high(EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) })),
        this.label.of([]),
        EditorView.updateListener.of((update) => {
          if (update.docChanged && !update.transactions.some((change) => change.annotation(fromEngine))) this.changed();
        }),
      ],
    });
  }
}
