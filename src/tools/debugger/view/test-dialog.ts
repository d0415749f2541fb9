import { element } from "../../../host/browser/dom.ts";
import { button } from "./widgets.ts";

/** Puts a test on the clipboard, and shows it too, since a page may be refused the clipboard. */
export interface TestDialog {
  readonly element: HTMLElement;
  show(code: string): void;
}

const WHERE = "into a new file beside your program, such as play.test.ts.";

export function createTestDialog(): TestDialog {
  const advice = element("p", { role: "status" });
  const box = element("textarea", { readonly: "", wrap: "off", "aria-label": "The test" });
  const close = button("Close", "Esc", () => dialog.close());
  const dialog = element("dialog", { "aria-label": "Copy as test" }, advice, box, close);

  async function copy(code: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      advice.textContent = `Copied. Paste it ${WHERE}`;
    } catch {
      advice.textContent = `Press Ctrl+C or ⌘C, and paste it ${WHERE}`;
    }
  }

  return {
    element: dialog,
    show(code) {
      box.value = code;
      if (!dialog.open) dialog.showModal();
      box.select();
      box.scrollTop = 0;
      void copy(code);
    },
  };
}
