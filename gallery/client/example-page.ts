import { isShared } from "../../src/world/players/program.ts";
import { forOne, forSeveral } from "./games.ts";
import { stage, status } from "./parts.ts";
import { loadProgram } from "./programs.ts";
import { showProgram } from "./stage.ts";

/** Unfolds the source file that the address names. */
function openListing(): void {
  const listing = document.getElementById(location.hash.slice(1));
  if (listing instanceof HTMLDetailsElement) listing.open = true;
}

addEventListener("hashchange", openListing);
openListing();

loadProgram(stage.dataset.example)
  .then(async (program) => {
    if (isShared(program)) showProgram(await forSeveral(program));
    else showProgram(forOne(program));
    // Somebody who came for the source wants the keys to scroll it, and the game has pushed it down.
    const destination = document.getElementById(location.hash.slice(1));
    destination?.querySelector("summary")?.focus({ preventScroll: true });
    destination?.scrollIntoView();
  })
  .catch((error: unknown) => {
    console.error(error);
    status.textContent = `The example did not start. ${String(error)}`;
  });
