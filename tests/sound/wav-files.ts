// WAV files as recorders and editors write them, made here without the library's own writer.

export function chunk(name, body, { size = body.length, isPadded = true } = {}) {
  const heading = Buffer.from(`${name}    `);
  heading.writeUInt32LE(size, 4);
  return Buffer.concat([heading, body, Buffer.alloc(isPadded ? body.length % 2 : 0)]);
}

export const riff = (...chunks) => chunk("RIFF", Buffer.concat([Buffer.from("WAVE"), ...chunks]));

export function format({ bits = 16, channels = 1, rate = 44_100, tag = 1, isExtensible = false }) {
  const body = Buffer.alloc(isExtensible ? 40 : 16);
  body.writeUInt16LE(isExtensible ? 0xfffe : tag, 0);
  body.writeUInt16LE(channels, 2);
  body.writeUInt32LE(rate, 4);
  body.writeUInt32LE((rate * channels * bits) / 8, 8);
  body.writeUInt16LE((channels * bits) / 8, 12);
  body.writeUInt16LE(bits, 14);
  if (isExtensible) body.set([22, 0, bits, 0, 0, 0, 0, 0, tag, 0], 16);
  return chunk("fmt ", body);
}

/** A tenth of a second of 500 Hz, half as high as can be, in the last channel alone. */
export function samples({ bits = 16, channels = 1, rate = 44_100, tag = 1 }) {
  const [size, count] = [bits / 8, Math.round(rate / 10)];
  const body = Buffer.alloc(count * channels * size, bits === 8 ? 128 : 0);
  for (let index = 0; index < count; index += 1) {
    const height = 0.5 * Math.sin((2 * Math.PI * 500 * index) / rate);
    const at = (index * channels + channels - 1) * size;
    if (tag === 3) body[bits === 32 ? "writeFloatLE" : "writeDoubleLE"](height, at);
    else if (bits === 8) body[at] = Math.round(128 + 127 * height);
    else body.writeIntLE(Math.round(height * 2 ** (bits - 1)), at, size);
  }
  return body;
}

export const wav = (kind = {}) => riff(format(kind), chunk("data", samples(kind)));

export const addressOf = (file) => `data:audio/wav;base64,${Buffer.from(file).toString("base64")}`;
