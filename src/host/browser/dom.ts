/** Undoes something: removes a listener, or stops a timer. */
export type Undo = () => void;

/** A new element. Strings among its children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: readonly (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Adds a listener, which may always call `preventDefault`. */
export function on<Type extends keyof WindowEventMap>(
  target: EventTarget,
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): Undo {
  target.addEventListener(type, listener as EventListener, { passive: false });
  return () => target.removeEventListener(type, listener as EventListener);
}

/** One undo that does all of these. */
export function undoAll(...undos: readonly Undo[]): Undo {
  return () => undos.forEach((undo) => undo());
}
