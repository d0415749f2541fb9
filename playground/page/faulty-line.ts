import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";

/** Colours the line that holds this offset, or none. */
export const markFaultyLine = StateEffect.define<number | undefined>();

const FAULTY = Decoration.line({ class: "faulty" });

/** The line where the program failed. The colour goes at the next edit. */
export const faultyLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((it) => it.is(markFaultyLine));
    if (effect === undefined) return docChanged ? Decoration.none : marks;
    if (effect.value === undefined) return Decoration.none;
    return Decoration.set(FAULTY.range(newDoc.lineAt(effect.value).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});
