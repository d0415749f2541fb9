import { button, part } from "./parts.ts";

/** On a phone a game and its touch controls need the code's room too. This button lends it. */
export function offerEnlarging(): void {
  const stage = part("stage");
  const toggle = button("", () => enlarge(!stage.classList.contains("large")), { id: "enlarge" });

  function enlarge(isLarge: boolean): void {
    stage.classList.toggle("large", isLarge);
    toggle.textContent = isLarge ? "Smaller" : "Larger";
  }

  enlarge(false);
  stage.prepend(toggle);
  for (const id of ["code", "lesson"]) part(id).addEventListener("focusin", () => enlarge(false));
  part("lesson-toggle").addEventListener("click", () => enlarge(false));
}
