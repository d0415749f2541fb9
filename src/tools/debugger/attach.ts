import { undoAll } from "../../host/browser/dom.ts";
import { createSession, type Session, type SessionOptions } from "./model/session.ts";
import { createView } from "./view/view.ts";

/** Both halves of the debugger in one page. Stopping the session removes the view too. */
export function attach(parent: Element, options: SessionOptions): Session {
  const view = createView(parent, (command) => session.handle(command));
  const session = createSession(view.receive, options);
  return { ...session, stop: undoAll(session.stop, view.remove) };
}
