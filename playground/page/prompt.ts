import { part } from "./parts.ts";

/** The interactions line. Up and Down go through what was typed before. */
export function listenToPrompt(evaluate: (text: string, isStepped: boolean) => void): void {
  const input = part("prompt") as HTMLInputElement;
  /** The last entry is the line that is being typed. */
  const history = [""];
  let at = 0;

  function submit(isStepped: boolean): void {
    evaluate(input.value, isStepped);
    history.splice(-1, 1, input.value, "");
    [at, input.value] = [history.length - 1, ""];
  }

  part("step-line").onclick = () => {
    const last = history.at(-2);
    if (input.value.trim() !== "") submit(true);
    else if (last !== undefined) evaluate(last, true);
    else {
      input.placeholder = "Type an expression first, such as 1 + 2 * 3";
      input.focus();
    }
  };

  input.onkeydown = (event) => {
    const { key, ctrlKey, metaKey, isComposing } = event;
    if (ctrlKey || metaKey || isComposing) return;
    if (key === "Enter" && input.value.trim() !== "") {
      event.preventDefault(); // or it would press the stepper's first button
      submit(event.shiftKey);
    } else if (key === "ArrowUp" || key === "ArrowDown") {
      event.preventDefault();
      if (at === history.length - 1) history[at] = input.value;
      at = Math.max(0, Math.min(history.length - 1, at + (key === "ArrowUp" ? -1 : 1)));
      input.value = history[at] ?? "";
    }
  };
}
