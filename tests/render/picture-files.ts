// Picture files that no encoder at hand writes. A flag is 16 × 8: red on the left, and blue on the right.

/** With 24 bits a pixel. A negative height means that the top row comes first. */
export function bmpOfFlag(height) {
  const header = Buffer.alloc(54);
  header.write("BM");
  for (const [at, value] of Object.entries({ 10: 54, 14: 40, 18: 16, 22: height, 26: 1, 28: 24 }))
    header.writeInt32LE(value, Number(at));
  const pixels = Array.from({ length: 16 * 8 }, (_, n) => (n % 16 < 8 ? [0, 0, 255] : [255, 0, 0]));
  return Buffer.concat([header, Buffer.from(pixels.flat())]);
}

const halves = (side) =>
  `<rect width="${side}" height="${side}" fill="#f00"/><rect x="${side}" width="${side}" height="${side}" fill="#00f"/></svg>`;
const SPACE = 'xmlns="http://www.w3.org/2000/svg"';

export const SVG_FLAGS = {
  pixels: `<svg ${SPACE} width="16" height="8">${halves(8)}`,
  "only a viewBox": `<svg ${SPACE} viewBox="0 0 16 8">${halves(8)}`,
  percentages: `<svg ${SPACE} width="100%" height="100%" viewBox="0 0 16 8">${halves(8)}`,
  "other units": `<svg ${SPACE} width="12pt" height="6pt" viewBox="0 0 2 1">${halves(1)}`,
  "no namespace": `<svg width='16' height='8' stroke-width="3">${halves(8)}`,
  "a preamble": `\ufeff<?xml version="1.0"?>\r\n<!-- é <svg a> -->\r\n<svg\r\n ${SPACE}\r\n width="16px" height="8px">${halves(8)}\r\n`,
};

/** A JPEG with a note that it is to be turned clockwise. Like a thumbnail, the note holds an end marker. */
export function turnedByExif(jpeg) {
  const note = "ffe10024 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000 ffd9";
  const bytes = Buffer.from(note.replaceAll(" ", ""), "hex");
  return Buffer.concat([jpeg.subarray(0, 2), bytes, jpeg.subarray(2)]);
}
