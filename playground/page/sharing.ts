import { element } from "../../src/host/browser/dom.ts";
import { escapeMarkup } from "../../src/messages/escape.ts";
import { showThrown } from "../../src/messages/show-value.ts";
import { shareFragment } from "../work/link.ts";
import type { Workspace } from "./workspace.ts";
import { pageAddress } from "./address.ts";
import { button, closeDialog, notify, openDialog, part } from "./parts.ts";
import { ruleChoices } from "./rule-choices.ts";

/** Some chat and mail programs cut a link that is longer than this. */
const LONG_LINK = 4000;

export function offerSharing(workspace: Workspace): void {
  part("share").onclick = () => {
    const links = element("div", {});
    function refresh(): boolean {
      try {
        links.replaceChildren(
          ...linksTo(workspace.project().name, shareFragment(workspace.project())),
        );
        return true;
      } catch (thrown) {
        closeDialog();
        notify("trouble", `${showThrown(thrown)} Download the project instead.`);
        return false;
      }
    }
    if (!refresh()) return;
    openDialog("Share", links, ruleChoices(workspace, refresh));
    links.querySelector("input")?.select();
  };
}

function linksTo(name: string, fragment: string): readonly HTMLElement[] {
  const link = pageAddress() + fragment;
  const notes = [
    "The link holds your program as it is now. Whoever opens it gets a copy of their own.",
    link.length > LONG_LINK && "It is long, and some chat programs cut a long link short.",
    location.protocol === "file:" &&
      "This page is a file on your computer, so its links work only here.",
  ];
  return [
    ...notes.flatMap((note) => (note === false ? [] : element("p", {}, note))),
    copyBox("link", link),
    element(
      "details",
      {},
      element("summary", {}, "Put it in a course page"),
      element("p", {}, "This HTML shows a small editor, which keeps each student's work."),
      copyBox("HTML", embedHtml(name, fragment)),
    ),
  ];
}

/** Each has a name of its own, so that two embeds of one program keep their work apart. */
function embedHtml(name: string, fragment: string): string {
  const embed = crypto.getRandomValues(new Uint32Array(1)).join();
  const address = escapeMarkup(`${pageAddress()}#embed=${embed}&${fragment.slice(1)}`);
  return `<iframe title="${escapeMarkup(name)}" width="100%" height="480" loading="lazy" src="${address}"></iframe>`;
}

function copyBox(noun: string, value: string): HTMLElement {
  const box = element("input", { readonly: "", value, "aria-label": `The ${noun}` });
  const status = element("p", { role: "status" });
  const copy = async (): Promise<void> => {
    box.select();
    try {
      await navigator.clipboard.writeText(value);
      status.textContent = "Copied.";
    } catch {
      status.textContent = "Press Ctrl+C to copy it.";
    }
  };
  const copyButton = button(`Copy the ${noun}`, copy, { class: "primary" });
  return element("div", {}, element("div", { class: "row" }, box, copyButton), status);
}
