// An image loses its prototype in `postMessage`, so a report's pictures cross in their stored form.
import { restoreImage, storeImage, type StoredImage } from "../../render/stored/index.ts";
import type { Report } from "./protocol.ts";

/** A report that can be posted to another thread or frame. */
export function packReport(report: Report): Report<StoredImage> {
  return mapPictures(report, storeImage);
}

/** The report that `packReport` packed. */
export function unpackReport(report: Report<StoredImage>): Report {
  return mapPictures(report, restoreImage);
}

function mapPictures<A, B>(report: Report<A>, convert: (picture: A) => B): Report<B> {
  if (report.kind !== "state") return report;
  const { scene, details } = report;
  const converted = (picture: A | undefined): B | undefined =>
    picture === undefined ? undefined : convert(picture);
  return {
    ...report,
    scene: converted(scene),
    details: details && {
      ...details,
      world: details.world.map((row) => ({ ...row, picture: converted(row.picture) })),
    },
  };
}
