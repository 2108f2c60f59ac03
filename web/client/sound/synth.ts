// Two instruments, made of oscillators and noise, so that the page ships no recordings.

const SILENT = 0.0001;

let context: AudioContext | undefined;

/** Browsers keep a page silent until it is touched, and would then play all that had queued. */
export function audioContext(): AudioContext | undefined {
  // eslint-disable-next-line damka/oldest-browsers -- It is used only where it exists.
  if ("userActivation" in navigator && !navigator.userActivation.hasBeenActive) return undefined;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
  return context;
}

/** Plays a source from `at` seconds on, striking at once and dying away over `length`. */
function strike(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  { at, length, volume }: { at: number; length: number; volume: number },
): void {
  const { context } = source;
  const start = context.currentTime + at;
  const envelope = new GainNode(context, { gain: SILENT });
  envelope.gain
    .setValueAtTime(SILENT, start)
    .exponentialRampToValueAtTime(volume, start + 0.003)
    .exponentialRampToValueAtTime(SILENT, start + length);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

function tone(audio: BaseAudioContext, frequency: number, at: number, length: number, volume = 1) {
  const oscillator = new OscillatorNode(audio, { frequency });
  strike(oscillator, oscillator, { at, length, volume });
}

/** Wood on wood: a click of noise over two short partials that are not in tune with each other. */
export function knock(audio: BaseAudioContext, at: number, pitch: number): void {
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * 0.05), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const body = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch * 6, Q: 1.5 });
  strike(noise, noise.connect(body), { at, length: 0.05, volume: 0.5 });
  tone(audio, pitch, at, 0.11, 0.3);
  tone(audio, pitch * 2.7, at, 0.06, 0.14);
}

/** Bell notes in a row, each given in semitones from the A above middle C. */
export function chime(audio: BaseAudioContext, at: number, notes: number[], gap = 0.11): void {
  notes.forEach((note, index) => {
    const frequency = 440 * 2 ** (note / 12);
    tone(audio, frequency, at + index * gap, 0.7, 0.13);
    tone(audio, frequency * 3, at + index * gap, 0.25, 0.02);
  });
}
