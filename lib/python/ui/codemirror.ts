/** The rich editor. It is large, so it is loaded with `import()` once the page is live. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export interface LineMarks {
  current?: number;
  error?: number;
}

export interface RichEditor {
  /** Shows other text. Another `document` gets its own undo history. */
  show(text: string, document: string): void;
  mark(marks: LineMarks): void;
  goTo(line: number): void;
}

const HIGHLIGHT = HighlightStyle.define([
  { tag: tags.keyword, class: "token-keyword" },
  { tag: tags.string, class: "token-string" },
  { tag: [tags.number, tags.bool, tags.null], class: "token-constant" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    class: "token-function",
  },
  { tag: tags.comment, class: "token-comment" },
]);

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

const handlers = EditorView.domEventHandlers({
  // Tab indents only once the reader is working here, so that tabbing through is never trapped.
  blur: (_, view) => void view.setTabFocusMode(true),
  mousedown: (_, view) => void view.setTabFocusMode(false),
  // A whole program can arrive as typed text, from dictation or a phone's clipboard bar. Reading
  // it back from the DOM, as CodeMirror would, loses the lines that are scrolled out of view.
  beforeinput({ inputType, data }, view): boolean {
    const range = getSelection()?.getRangeAt(0);
    if (inputType !== "insertText" || !data?.includes("\n") || !range) return false;
    const from = view.posAtDOM(range.startContainer, range.startOffset);
    const to = view.posAtDOM(range.endContainer, range.endOffset);
    const insert = view.state.toText(data);
    view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
    return true;
  },
});

/** Takes over from a textarea, with its text, selection, focus and name. */
export function replaceTextarea(
  textarea: HTMLTextAreaElement,
  shown: string,
  onEdit: (text: string) => void,
): RichEditor {
  let isShowing = false;
  const kept = ["aria-label", "aria-describedby", "data-testid"];
  const extensions: Extension = [
    lineNumbers(),
    history(),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    pythonLanguage,
    syntaxHighlighting(HIGHLIGHT),
    marks,
    handlers,
    // Ctrl+Enter belongs to the page, which runs the code.
    keymap.of([
      { key: "Mod-Enter", run: () => true },
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    EditorView.contentAttributes.of({
      ...Object.fromEntries(kept.map((name) => [name, textarea.getAttribute(name)!])),
      tabindex: "0",
    }),
    EditorView.updateListener.of(({ docChanged, state, view }) => {
      if (!docChanged || isShowing) return;
      view.setTabFocusMode(false);
      onEdit(state.doc.toString());
    }),
  ];
  const selection = { anchor: textarea.selectionStart, head: textarea.selectionEnd };
  const view = new EditorView({ doc: textarea.value, selection, extensions });
  const hadFocus = document.activeElement === textarea;
  textarea.replaceWith(view.dom);
  // Asking makes it measure now, so the line numbers are never painted at a guessed height.
  view.lineBlockAtHeight(0);
  view.setTabFocusMode(true);
  if (hadFocus) view.focus();

  const startOf = (line: number): number =>
    view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines))).from;
  return {
    show(text, document): void {
      isShowing = true;
      if (document !== shown) view.setState(EditorState.create({ doc: text, extensions }));
      else if (text !== view.state.doc.toString()) {
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
      }
      [shown, isShowing] = [document, false];
    },
    mark(lines): void {
      const ranges = Object.entries(lines).filter(([, line]) => line).map(([kind, line]) =>
        Decoration.line({ class: `${kind}-line` }).range(startOf(line))
      );
      view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
      if (ranges.length === 0) return;
      // Not scrollIntoView, which would move the page as well.
      const { top, bottom } = view.lineBlockAt(ranges[0].from);
      const { scrollTop, clientHeight } = view.scrollDOM;
      const isHidden = top < scrollTop || bottom + 8 > scrollTop + clientHeight;
      if (isHidden) view.scrollDOM.scrollTop = top - clientHeight / 2;
    },
    goTo(line): void {
      view.dispatch({ selection: { anchor: startOf(line) }, scrollIntoView: true });
      view.focus();
    },
  };
}
