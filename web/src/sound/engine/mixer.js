// @ts-check
/** @file Plays effects and music into an audio context. This folder is a bundle of its own, and uses nothing outside. */

import { EFFECTS } from "./effects.js";
import { scoreBar } from "./score.js";
import { TUNES } from "./tunes.js";
import { Synthesiser, endOf } from "./voices.js";

/** @import { EffectName } from "./effects.js" */
/** @typedef {{ name: string, output: GainNode, bar: number, barTime: number }} Performance */

/** How many effects may sound at once. Those overheard get fewer, which leaves room for the player's own. */
const AT_ONCE = { own: 12, overheard: 5 };
/** In seconds, as are all the times here. The same effect twice within this would only be louder. */
const REPEAT_GAP = 0.07;
/** A sound that is due at once would lose its rise, and click. */
const LEAD = 0.01;
/** Bars are scheduled this early, so that a slow frame does not make the music stumble. */
const LOOK_AHEAD = 0.8;
const FADE = 2;
/** Short effects stray this far in pitch, so that a run of them is not a drill. Longer ones have a tune to keep. */
const STRAY = { share: 0.06, under: 0.5 };
/** The delays of the room that the music is played in, and the share of each echo that comes round again. */
const ROOM = { delays: [0.113, 0.197], feedback: 0.45, wet: 0.22, hz: 1800 };

/** @type {(context: BaseAudioContext, input: AudioNode, output: AudioNode) => void} An echo for each ear. */
function addRoom(context, input, output) {
  ROOM.delays.forEach((delayTime, ear) => {
    const delay = new DelayNode(context, { delayTime });
    const dulled = input.connect(delay).connect(new BiquadFilterNode(context, { frequency: ROOM.hz }));
    dulled.connect(new GainNode(context, { gain: ROOM.feedback })).connect(delay);
    dulled
      .connect(new GainNode(context, { gain: ROOM.wet }))
      .connect(new StereoPannerNode(context, { pan: ear ? 1 : -1 }))
      .connect(output);
  });
}

export class Mixer {
  /** @type {{ name: EffectName, start: number, end: number, isOwn: boolean }[]} */
  sounding = [];
  /** @type {Performance | undefined} */
  performance;
  /** @type {Map<EffectName, number>} */
  #takes = new Map();
  #synthesiser;
  #buses;
  #context;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.#context = context;
    this.#synthesiser = new Synthesiser(context);
    this.#buses = { effects: new GainNode(context), music: new GainNode(context) };
    // However many sounds fall together, they do not clip.
    const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 3, ratio: 20, attack: 0.001 });
    // It adds gain of its own, which would take its peaks past full scale.
    limiter.connect(new GainNode(context, { gain: 0.75 })).connect(context.destination);
    for (const bus of Object.values(this.#buses)) bus.connect(limiter);
    addRoom(context, this.#buses.music, limiter);
  }

  /** @param {{ effects: number, music: number }} gains From 0 to 1. */
  setGains({ effects, music }) {
    this.#buses.effects.gain.value = effects;
    this.#buses.music.gain.value = music;
  }

  /**
   * @param {EffectName} name
   * @param {{ gain: number, pan: number }} [from] For one that is overheard.
   */
  play(name, from) {
    const context = this.#context;
    const [start, isOwn] = [context.currentTime + LEAD, !from];
    this.sounding = this.sounding.filter(({ end }) => end > start);
    const rivals = this.sounding.filter((other) => other.isOwn === isOwn);
    const isRepeat = rivals.some((other) => other.name === name && start - other.start < REPEAT_GAP);
    if (isRepeat || rivals.length >= (isOwn ? AT_ONCE.own : AT_ONCE.overheard)) return;

    const take = this.#takes.get(name) ?? 0;
    this.#takes.set(name, (take + 1) % EFFECTS[name].length);
    const voices = EFFECTS[name][take];
    const seconds = Math.max(...voices.map(endOf));
    const pitch = seconds < STRAY.under ? 1 + STRAY.share * (Math.random() * 2 - 1) : 1;
    const output = new GainNode(context, { gain: from?.gain ?? 1 });
    (from ? output.connect(new StereoPannerNode(context, { pan: from.pan })) : output).connect(this.#buses.effects);
    for (const voice of voices) this.#synthesiser.sound(voice, start, output, pitch);
    this.sounding.push({ name, start, end: start + seconds, isOwn });
  }

  /**
   * Call it often. A change of tune fades from one to the other.
   * @param {string | undefined} name One that is no tune's is silence.
   */
  keepPlaying(name = "") {
    const now = this.#context.currentTime;
    if (name !== this.performance?.name) this.#fadeTo(name, now);
    const [playing, tune] = [this.performance, TUNES[name]];
    if (!playing || !tune || playing.barTime > now + LOOK_AHEAD) return;
    const start = Math.max(playing.barTime, now + LEAD);
    const { voices, seconds } = scoreBar(tune, playing.bar++);
    for (const voice of voices) this.#synthesiser.sound(voice, start, playing.output);
    playing.barTime = start + seconds;
  }

  /** @type {(name: string, now: number) => void} The next begins as the last dies, since their keys may clash. */
  #fadeTo(name, now) {
    const last = this.performance;
    last?.output.gain.cancelScheduledValues(now).setTargetAtTime(0, now, FADE / 5);
    const barTime = last?.bar ? now + FADE / 2 : now;
    const output = new GainNode(this.#context, { gain: 0 });
    output.gain.setTargetAtTime(1, barTime, FADE / 5);
    output.connect(this.#buses.music);
    this.performance = { name, output, bar: 0, barTime };
  }
}
