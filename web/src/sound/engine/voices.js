// @ts-check
/** @file The one kind of thing that every sound is built from: a wave or noise, which swells and dies away. */

/**
 * @typedef {object} Voice Times are in seconds.
 * @property {"sine" | "triangle" | "noise" | number[]} wave A list gives the strength of each harmonic.
 * @property {number} hz For noise, the middle of its band.
 * @property {number} level At its loudest, from 0 to 1.
 * @property {number} fall How long it takes to die away.
 * @property {number} [toHz] Where it has slid to by its end.
 * @property {number} [at] How long after the sound's start it begins.
 * @property {number} [rise]
 * @property {number} [hold] From the rise to the fall.
 *
 * @typedef {(hz: number, seconds: number) => Voice[]} Instrument
 */

/** Any quicker would click. */
const RISE_MIN = 0.004;
/** The share of its level at which a voice has died away. */
const SILENCE = 0.003;
/** A held voice sinks to this share of its level, as a breath does. */
const SAG = 0.7;
const NOISE_SECONDS = 2;

/** @param {Voice} voice When it ends, from the sound's start. */
export const endOf = ({ at = 0, rise = RISE_MIN, hold = 0, fall }) => at + rise + hold + fall;

export class Synthesiser {
  /** @type {Map<number[], PeriodicWave>} */
  #waves = new Map();
  #noise;
  #context;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.#context = context;
    const { sampleRate } = context;
    this.#noise = context.createBuffer(1, NOISE_SECONDS * sampleRate, sampleRate);
    const samples = this.#noise.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  }

  /**
   * @param {Voice} voice
   * @param {number} time The sound's start, by the context's clock.
   * @param {AudioNode} output
   * @param {number} [pitch] Multiplies its frequencies.
   */
  sound(voice, time, output, pitch = 1) {
    const { wave, hz, toHz, level, at = 0, rise = RISE_MIN, hold = 0 } = voice;
    const [start, end] = [time + at, time + endOf(voice)];
    const { source, tuned } = wave === "noise" ? this.#hiss() : this.#tone(wave);
    tuned.frequency.value = hz * pitch;
    if (toHz) tuned.frequency.setValueAtTime(hz * pitch, start).exponentialRampToValueAtTime(toHz * pitch, end);

    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + rise);
    if (hold) envelope.gain.linearRampToValueAtTime(level * SAG, start + rise + hold);
    envelope.gain.exponentialRampToValueAtTime(level * SILENCE, end);
    tuned.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }

  #hiss() {
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#noise, loop: true });
    const tuned = new BiquadFilterNode(this.#context, { type: "bandpass" });
    source.connect(tuned);
    return { source, tuned };
  }

  /** @param {Exclude<Voice["wave"], "noise">} wave */
  #tone(wave) {
    const options = typeof wave === "string" ? { type: wave } : { periodicWave: this.#waveOf(wave) };
    const source = new OscillatorNode(this.#context, options);
    return { source, tuned: source };
  }

  /** @param {number[]} harmonics */
  #waveOf(harmonics) {
    const wave = this.#waves.get(harmonics) ?? new PeriodicWave(this.#context, { imag: [0, ...harmonics] });
    this.#waves.set(harmonics, wave);
    return wave;
  }
}
