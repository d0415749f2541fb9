import type { PaneReport, Report, Sounds } from "../../src/tools/debugger/protocol.ts";
import { expectImage } from "../../src/render/image.ts";
import { freeze, type Image } from "../../src/render/index.ts";
import { MOST_VOICES } from "../../src/sound/play/socket.ts";
import { asWritten } from "./output.ts";

/** Reading and painting a picture of more shapes than this would make the editor stutter. */
const MOST_PARTS = 30_000;

/** A report whose heavy pictures have been painted here, so that the page gets only their pixels. */
export function lightened(report: Report): Report {
  if (report.kind !== "state") return report;
  const { scene, details } = report;
  const panes = report.panes?.map((pane) => ({ ...pane, scene: light(pane.scene) }));
  const world = details?.world.map((row) => ({ ...row, picture: light(row.picture) })) ?? [];
  return { ...report, scene: light(scene), panes, details: details && { ...details, world } };
}

/** A report that words the program's failure as the lines of output do. */
export function reworded(report: Report): Report {
  if (report.kind !== "state" || report.state.problem === undefined) return report;
  return { ...report, state: { ...report.state, problem: asWritten(report.state.problem) } };
}

function light(image: Image | undefined): Image | undefined {
  const isHeavy =
    image !== undefined && expectImage("drawing", "the scene", image).parts > MOST_PARTS;
  try {
    return isHeavy ? freeze(image) : image;
  } catch {
    return image; // it is past a limit, and the debugger will say which
  }
}

/**
 * Passes reports on once the code that caused them has returned, with states in a row merged. A loop
 * that sends a game ten thousand events then costs the page one picture.
 */
export function batched(deliver: (report: Report) => void): (report: Report) => void {
  const waiting: Report[] = [];
  return (report) => {
    const last = waiting.at(-1);
    if (last === undefined) queueMicrotask(() => waiting.splice(0).forEach(deliver));
    if (last?.kind !== "state" || report.kind !== "state") waiting.push(report);
    else {
      const [scene, details] = [report.scene ?? last.scene, report.details ?? last.details];
      waiting[waiting.length - 1] = {
        ...report,
        scene,
        panes: mergedPanes(last.panes, report.panes),
        details,
        sounds: merged(last.sounds, report.sounds),
      };
    }
  };
}

type Panes = readonly PaneReport[] | undefined;

function mergedPanes(earlier: Panes, later: Panes): Panes {
  const withScene = (pane: PaneReport): PaneReport => ({
    ...pane,
    scene: pane.scene ?? earlier?.find(({ player }) => player === pane.player)?.scene,
  });
  return later?.map(withScene) ?? earlier;
}

function merged(earlier: Sounds | undefined, later: Sounds | undefined): Sounds | undefined {
  if (earlier === undefined || later === undefined) return earlier ?? later;
  const effects = [...earlier.effects, ...later.effects].slice(-MOST_VOICES);
  return { effects, music: later.music ?? earlier.music };
}
