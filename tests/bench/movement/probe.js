/** @file A player who decodes everything, and times its own steps and its partner's. */

import { pick, seededRandom } from "../../support/random.js";
import { DX, DY, VIEW_X, VIEW_Y, inView, stepFrom } from "./workload.js";

const DIRS = [...DX.keys()];
const sameTile = (a, b) => a.x === b?.x && a.y === b?.y;

/** Times one probe's steps, from their sending until one client shows them. */
class Stopwatch {
  pending = [];
  timings = [];

  /** Seeing the probe on a tile confirms its oldest pending step to that tile, and all before it. */
  see(position) {
    const confirmed = this.pending.splice(0, this.pending.findIndex((step) => sameTile(step, position)) + 1);
    for (const { sentAt } of confirmed) this.timings.push({ sentAt, ms: performance.now() - sentAt });
  }
}

export class Probe {
  /** @type {Probe | undefined} Starts on the same tile. */
  partner;
  echo = new Stopwatch();
  seenByPartner = new Stopwatch();
  refusals = 0;
  #client;
  #steps = [];

  constructor(player, workload) {
    Object.assign(this, { player, workload, home: { x: player.x, y: player.y } });
    this.random = seededRandom(Math.imul(player.id + 1, 0x9e3779b1));
  }

  async join(server, onClose) {
    this.#client = await server.probe(this.player.id, {
      onUpdate: (findPlayer) => {
        this.echo.see(findPlayer(this.player.id));
        this.partner?.seenByPartner.see(findPlayer(this.partner.player.id));
      },
      onRefusal: (sequence) => this.#takeBack(sequence),
      onClose,
    });
  }

  step() {
    if (!this.player.playing) return;
    const dir = this.#chooseStep();
    const to = stepFrom(this.player, dir);
    const step = { ...to, dir, sentAt: performance.now() };
    Object.assign(this.player, to);
    this.echo.pending.push(step);
    if (this.partner?.player.playing) this.seenByPartner.pending.push(step);
    this.#client.step(dir, this.#steps.push(step));
  }

  /**
   * At rest it must see exactly the players in range, each where their own steps took them.
   * The driver does not simulate NPCs, so those that it sees need only be in range and on open ground.
   */
  checkView(players) {
    const entities = this.#client.entities();
    const npcs = entities.filter(({ player }) => player === undefined);
    const due = players.filter(
      (other) => other.playing && other.zone === this.player.zone && inView(this.player, other),
    );
    const unseen = new Map(due.map((other) => [other.id, other]));
    const isRight = ({ player, ...at }) =>
      player === undefined
        ? inView(this.player, at) && this.workload.walkable(at.x, at.y)
        : sameTile(at, unseen.get(player)) && unseen.delete(player);
    const wrong = entities.filter((entity) => !isRight(entity));
    return { errors: wrong.length + unseen.size, visible: entities.length, npcs: npcs.length };
  }

  /**
   * It keeps within half a view of home, and so in its partner's sight. It turns back only when it must,
   * since the tile that it has just left would seem to confirm a step that had not yet been seen.
   */
  #chooseStep() {
    const isNearHome = ({ x, y }) => Math.abs(x - this.home.x) < VIEW_X / 2 && Math.abs(y - this.home.y) < VIEW_Y / 2;
    const legal = DIRS.filter((dir) => this.workload.canStep(this.player, dir));
    const near = legal.filter((dir) => isNearHome(stepFrom(this.player, dir)));
    const onward = near.filter((dir) => Math.abs(dir - this.#steps.at(-1)?.dir) !== 2);
    return pick(
      this.random,
      [onward, near, legal, DIRS].find((dirs) => dirs.length),
    );
  }

  /** The steps sent since a refused one lead somewhere else than was thought. */
  #takeBack(sequence) {
    const refused = this.#steps[sequence - 1];
    this.refusals++;
    for (const place of [this.player, ...this.#steps.slice(sequence)]) {
      place.x -= DX[refused.dir];
      place.y -= DY[refused.dir];
    }
    for (const watch of [this.echo, this.seenByPartner])
      watch.pending = watch.pending.filter((step) => step !== refused);
  }
}
