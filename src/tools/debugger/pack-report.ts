// An image or a sound loses its prototype in `postMessage`, so each crosses in its stored form.
import { restoreImage, storeImage, type StoredImage } from "../../render/stored/index.ts";
import { storeSound, type StoredSound } from "../../sound/make.ts";
import { restoreSound } from "../../sound/restore.ts";
import type { Report } from "./protocol.ts";

/** A report that can be posted to another thread or frame. */
export function packReport(report: Report): Report<StoredImage, StoredSound> {
  return mapParts(report, storeImage, storeSound);
}

/** The report that `packReport` packed. */
export function unpackReport(report: Report<StoredImage, StoredSound>): Report {
  return mapParts(report, restoreImage, restoreSound);
}

function mapParts<A, B, C, D>(
  report: Report<A, C>,
  convert: (picture: A) => B,
  convertSound: (sound: C) => D,
): Report<B, D> {
  if (report.kind !== "state") return report;
  const { scene, panes, details, sounds } = report;
  const converted = (picture: A | undefined): B | undefined =>
    picture === undefined ? undefined : convert(picture);
  return {
    ...report,
    scene: converted(scene),
    panes: panes?.map((pane) => ({ ...pane, scene: converted(pane.scene) })),
    sounds: sounds && {
      effects: sounds.effects.map(convertSound),
      music: sounds.music === undefined ? undefined : convertSound(sounds.music),
    },
    details: details && {
      ...details,
      world: details.world.map((row) => ({ ...row, picture: converted(row.picture) })),
    },
  };
}
