/** The code editor. */

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export interface Settings {
  parent: HTMLElement;
  source: string;
  /** For the text box itself, such as its label. */
  attributes: Record<string, string>;
  /** In place of CodeMirror's own words, which are the keys. */
  phrases: Record<string, string>;
  onEdit(source: string): void;
  onRun(): void;
}

export interface Editor {
  /** Replace the code, without calling `onEdit`. */
  show(source: string): void;
  /** Replace the code, and forget all that Undo could bring back. */
  restart(source: string): void;
  /** Mark the line of an error, until the next edit. */
  mark(line: number | null): void;
  focus(): void;
  close(): void;
}

const markLine = StateEffect.define<number | null>();
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > newDoc.lines) return Decoration.none;
    const fault = Decoration.line({ class: "rb-fault" });
    return Decoration.set(fault.range(newDoc.line(effect.value).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function openEditor(settings: Settings): Editor {
  const { parent, source, attributes, phrases, onEdit, onRun } = settings;
  // After Escape, Tab moves on. CodeMirror's own way out closes again after two seconds.
  let leaving = false;
  const handled = (act: () => void) => () => {
    act();
    return true;
  };
  const extensions = [
    keymap.of([
      { key: "Mod-Enter", run: handled(onRun) },
      { key: "Ctrl-Enter", run: handled(onRun) },
      { key: "Escape", run: handled(() => (leaving = true)) },
      {
        key: "Tab",
        run: (view) => !leaving && indentMore(view),
        shift: (view) => !leaving && indentLess(view),
      },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
      if (docChanged || selectionSet) leaving = false;
      if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote))) {
        onEdit(state.doc.toString());
      }
    }),
    EditorView.contentAttributes.of(attributes),
    EditorState.phrases.of(phrases),
    EditorView.lineWrapping,
    lineNumbers(),
    history(),
    pythonLanguage,
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    markedLine,
  ];
  const view = new EditorView({ parent, doc: source, extensions });
  return {
    show(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: Transaction.remote.of(true) });
    },
    restart: (doc) => view.setState(EditorState.create({ doc, extensions })),
    mark: (line) => view.dispatch({ effects: markLine.of(line) }),
    focus: () => view.focus(),
    close: () => view.destroy(),
  };
}
