/** Runs in the page: notes each source that starts, and the height of what reaches the loudspeakers. */
export function overhear() {
  const [sources, meter] = [[], { peak: 0, latest: 0 }];
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset) {
    sources.push(Object.assign(this, { offset }));
    start.call(this, when, offset);
  };
  AudioBufferSourceNode.prototype.stop = function (when) {
    this.isStopped = true;
    stop.call(this, when);
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      meter.tap = this.context.createScriptProcessor(2048, 1, 1);
      meter.tap.onaudioprocess = ({ inputBuffer }) => {
        meter.latest = Math.max(...inputBuffer.getChannelData(0).map(Math.abs));
        meter.peak = Math.max(meter.peak, meter.latest);
      };
      connect.call(this, meter.tap);
      connect.call(meter.tap, target);
    }
    return connect.call(this, target);
  };
  const playing = () => sources.filter((it) => !it.isStopped).map((it) => it.buffer.duration);
  Object.assign(window, { sources, meter, playing });
}

/** The samples of the last source that was started, as 16-bit numbers. */
export function lastSamples(page) {
  return page.evaluate(() =>
    Array.from(sources.at(-1)?.buffer.getChannelData(0) ?? [], (it) => Math.round(it * 0x8000) + 0),
  );
}

export const samplesIn = (wav) => Array.from(new Int16Array(wav.buffer, 44));
