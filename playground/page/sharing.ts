import { element } from "../../src/host/browser/dom.ts";
import { showThrown } from "../../src/messages/show-value.ts";
import { shareFragment } from "../work/link.ts";
import type { Workspace } from "./workspace.ts";
import { button, notify, openDialog, part } from "./parts.ts";

/** Some chat and mail programs cut a link that is longer than this. */
const LONG_LINK = 4000;

export function offerSharing(workspace: Workspace): void {
  part("share").onclick = () => {
    try {
      showLink(location.href.replace(/#.*/s, "") + shareFragment(workspace.project()));
    } catch (thrown) {
      notify("trouble", `${showThrown(thrown)} Download the project instead.`);
    }
  };
}

function showLink(link: string): void {
  const box = element("input", { readonly: "", value: link, "aria-label": "The link" });
  const status = element("p", { role: "status" });
  const copy = async (): Promise<void> => {
    box.select();
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = "Copied.";
    } catch {
      status.textContent = "Press Ctrl+C to copy it.";
    }
  };
  const notes = [
    "The link holds your program as it is now. Whoever opens it gets a copy of their own.",
    link.length > LONG_LINK && "It is long, and some chat programs cut a long link short.",
    location.protocol === "file:" &&
      "This page is a file on your computer, so its links work only here.",
  ];
  openDialog(
    "Share",
    ...notes.flatMap((note) => (note === false ? [] : element("p", {}, note))),
    element("div", { class: "row" }, box, button("Copy the link", copy, { class: "primary" })),
    status,
  );
  box.select();
}
