// @ts-check
/** @file One zone in the editor: the tool in hand, the view, what is selected and the stroke under way. */

import { Signal } from "../../game/signal.js";
import { fullKeyOf, packOf } from "../names.js";
import { t } from "../words.js";
import { edited } from "./model/edit.js";
import { isDrawn, layerOf, lineOf } from "./model/layers.js";
import { classOf } from "./model/links.js";
import { isResizable } from "./model/objects.js";
import { Camera } from "./view/camera.js";
import { DEFINED } from "./view/painter.js";

/** @import { Tile } from "../../net/grid.js" */
/** @import { MapObject, MapState } from "./model/document.js" */
/** @import { Edit } from "./model/edit.js" */
/** @import { Gesture, ToolName } from "./tools.js" */

/** What may cover more than a cell: these classes, and these kinds of part. */
const SPREADING = ["portal", "area", "monster", "npc", "plate", "gate", "trap", "spawner"];

export class Workbench {
  /** The panels and the map need drawing again. */
  changed = new Signal();
  /** Only the map does. */
  stirred = new Signal();
  /** @type {Signal<[number]>} The wheel has asked for the next brush, or the last. */
  cycled = new Signal();
  /** @type {Signal<[import("./model/brushes.js").Brush]>} */
  picked = new Signal();
  /** @type {ToolName} */
  tool = "select";
  /** @type {import("./model/brushes.js").Brush | undefined} */
  brush;
  /** @type {number | undefined} */
  layer;
  /** @type {number[]} The layers that are hidden though players see them, or shown though they do not. */
  flipped = [];
  /** @type {number[]} Objects, in the order in which they were chosen. */
  selection = [];
  /** @type {number[]} The first of two selections, from which links are about to be drawn. */
  senders = [];
  overlays = { grid: false, walls: false, sight: false };
  /** @type {import("./workshop.js").Walls | undefined} */
  walls;
  notice = "";
  /** @type {Tile | undefined} */
  hover;
  /** @type {Gesture | undefined} */
  gesture;
  /** @type {MapState | undefined} How a dispute would come out. */
  outcome;
  /** @type {MapState | undefined} */
  #preview;

  /**
   * @param {import("./workshop.js").Workshop} workshop
   * @param {string} zone
   * @param {import("./model/session.js").Session} session
   */
  constructor(workshop, zone, session) {
    this.workshop = workshop;
    this.zone = zone;
    this.session = session;
    this.camera = new Camera(() => session.map.head);
    session.changed.listen(() => {
      const exists = (/** @type {number} */ id) => session.map.objects.has(id);
      const layer = layerOf(session.map, this.layer ?? 0)?.id;
      this.update({ selection: this.selection.filter(exists), senders: this.senders.filter(exists), layer });
    });
  }

  /** @param {Partial<Workbench>} changes */
  update(changes) {
    Object.assign(this, changes);
    this.#preview = undefined;
    this.changed.emit();
  }

  /** @param {Partial<Workbench>} [changes] Such as no panel shows. */
  stir(changes) {
    Object.assign(this, changes);
    this.#preview = undefined;
    this.stirred.emit();
  }

  /** The map with the stroke under way, which is worked out once for a frame however many moves it had. */
  get shown() {
    const change = this.gesture?.isHeavy ? undefined : this.gesture?.change;
    return this.outcome ?? (change ? (this.#preview ??= edited(this.session.map, change)) : this.session.map);
  }

  get hidden() {
    const map = this.shown;
    const isHidden = (/** @type {import("./model/document.js").Layer} */ layer) =>
      isDrawn(map, layer) === lineOf(map, layer).some(({ id }) => this.flipped.includes(id));
    return new Set(map.layers.filter(isHidden).map(({ id }) => id));
  }

  get isPainting() {
    return ["paint", "rectangle", "fill"].includes(this.tool);
  }

  get selected() {
    return this.selection.flatMap((id) => this.session.map.objects.get(id) ?? []);
  }

  /** The one object that is selected, if its corners can be dragged. */
  get resizable() {
    const [object] = this.selection.length === 1 && this.tool === "select" && !this.senders.length ? this.selected : [];
    return object && isResizable(object) && (this.spreads(object) || !object.type) ? object : undefined;
  }

  /** @param {Partial<MapObject>} object The name of its definition's document, if its class has definitions. */
  documentOf(object) {
    const type = /** @type {keyof typeof DEFINED} */ (classOf(object));
    return Object.hasOwn(DEFINED, type)
      ? `${DEFINED[type]}/${fullKeyOf(object.name ?? "", packOf(this.zone))}`
      : undefined;
  }

  /** @param {Partial<MapObject>} object A part's kind, or any other object's class. */
  kindOf(object) {
    return classOf(object) === "part" ? this.workshop.definition(this.documentOf(object) ?? "")?.kind : classOf(object);
  }

  /** @param {Partial<MapObject>} object */
  spreads(object) {
    return SPREADING.includes(this.kindOf(object));
  }

  /** @param {(edit: Edit) => unknown} change */
  apply(change) {
    if (!this.session.dispute) this.session.commit(edited(this.session.map, change));
  }

  /** @param {"undo" | "redo"} way */
  revert(way) {
    if (this.gesture || this.session.dispute) return;
    this.update({ notice: this.session[way]() ? "" : t("editor.spared") });
  }

  /** @param {keyof Workbench["overlays"]} overlay */
  toggle(overlay) {
    this.update({ overlays: { ...this.overlays, [overlay]: !this.overlays[overlay] } });
  }
}
