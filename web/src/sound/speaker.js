// @ts-check
/** @file Gives the game a voice: fetches the engine once there is something to hear, and keeps it to the preferences. */

import { preferences, preferencesChanged } from "../ui/preferences.js";
import { cued } from "./cues.js";
import { SoundsOfPlay } from "./sounds-of-play.js";

/** The events at which every browser lets a page begin to sound. */
const GESTURES = ["keydown", "pointerup", "click"];
/** In tiles: how far a sound carries, and how far aside it is wholly in one ear. */
const EARSHOT = 14;
const PAN_TILES = 16;
/** Even the nearest of what is overheard is quieter than the player's own doings. */
const OVERHEARD_GAIN = 0.6;
/** Opening the sound device holds up the page, so the world is shown first. */
const OPENING_SILENCE_MS = 600;

/** @returns {Promise<typeof import("./engine/mixer.js")>} It is a bundle of its own, which the page names. */
const fetchEngine = () => import(document.querySelector("meta[name=sound]")?.getAttribute("content") ?? "");

/** @param {number} percent Squared, so that a slider's steps sound even. */
const gainOf = (percent) => (percent / 100) ** 2;

export class Speaker {
  /** @type {AudioContext | undefined} There is none before a gesture, nor for one who wants silence. */
  context;
  /** @type {import("./engine/mixer.js").Mixer | undefined} */
  mixer;
  /** @type {number | undefined} */
  #firstFrameMs;
  #hasSeenPlay = false;
  #isFetching = false;
  #sounds;
  #game;

  /**
   * @param {import("../panels/logic/desk.js").Desk} desk
   * @param {AbortSignal} signal Silences it for good.
   */
  constructor(desk, signal) {
    this.#game = desk.game;
    this.#sounds = new SoundsOfPlay(desk);
    // Escape alone is no gesture.
    const onGesture = (/** @type {Event} */ event) =>
      (event instanceof KeyboardEvent && event.key === "Escape") || this.context?.state === "running" || this.#wake();
    for (const name of GESTURES) addEventListener(name, onGesture, { signal, capture: true });
    document.addEventListener("visibilitychange", () => this.#adjust(), { signal });
    const stops = [preferencesChanged.listen(() => this.#adjust()), cued.listen((...cue) => this.#play(...cue))];
    signal.addEventListener("abort", () => (stops.forEach((stop) => stop()), this.context?.close()));
  }

  /** @param {number} nowMs That of a frame which has just been drawn. */
  follow(nowMs) {
    if (this.#game.stage) this.#firstFrameMs ??= nowMs;
    if (!this.#hasSeenPlay && nowMs - (this.#firstFrameMs ?? nowMs) >= OPENING_SILENCE_MS) {
      this.#hasSeenPlay = true;
      // Logging in was a gesture.
      if (navigator.userActivation?.hasBeenActive) this.#wake();
    }
    if (this.context?.state !== "running") return;
    if (!this.#isFetching && this.#hasSeenPlay) this.#fetch(this.context);
    if (!this.mixer) return;
    this.#sounds.follow(nowMs);
    this.mixer.keepPlaying(preferences().music ? this.#sounds.musicAt(nowMs) : undefined);
  }

  /** @param {AudioContext} context If the engine cannot be had, the game is played in silence. */
  async #fetch(context) {
    this.#isFetching = true;
    const engine = await fetchEngine().catch(() => undefined);
    if (!engine || context.state === "closed") return;
    this.mixer = new engine.Mixer(context);
    this.#adjust();
  }

  #wake() {
    if (preferences().volume && "AudioContext" in window) this.context ??= new AudioContext();
    this.#adjust();
  }

  #adjust() {
    const { volume, effects, music } = preferences();
    this.mixer?.setGains({ effects: gainOf(volume) * gainOf(effects), music: gainOf(volume) * gainOf(music) });
    if (document.hidden || !volume) this.context?.suspend();
    else this.context?.resume();
  }

  /** @type {(name: import("./cues.js").EffectName, place: import("../net/grid.js").Tile | undefined) => void} */
  #play(name, place) {
    // While it is suspended sounds would pile up, and all come at once.
    if (this.context?.state !== "running" || !preferences().effects) return;
    const here = this.#game.stage?.scene.own.place;
    if (!place || !here) return void this.mixer?.play(name);
    const [dx, dy] = [place.x - here.x, place.y - here.y];
    const nearness = 1 - Math.hypot(dx, dy) / EARSHOT;
    if (nearness > 0) this.mixer?.play(name, { gain: OVERHEARD_GAIN * nearness ** 2, pan: dx / PAN_TILES });
  }
}
