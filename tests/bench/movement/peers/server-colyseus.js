// One Colyseus room, with a StateView for each player. Started by common.js.

import { Room, Server, matchMaker } from "@colyseus/core";
import { Encoder, StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { HOST, Workload } from "../workload.js";
import { Zone } from "./zone.js";

const [workload, players, tickMs, port] = process.argv.slice(2);
const STEP = 0;

// All the views of one patch are encoded into this buffer, one after another.
Encoder.BUFFER_SIZE = 1 << 20;

const Entity = schema({ kind: t.uint8(), x: t.uint8(), y: t.uint8() }, "Entity");
const State = schema({ entities: t.map(Entity).view() }, "State");

class ZoneRoom extends Room {
  autoDispose = false;
  patchRate = Number(tickMs);
  state = new State();

  onCreate() {
    const { entities } = this.state;
    this.zone = new Zone(new Workload(workload, Number(players)), Number(tickMs), {
      created(entity) {
        entity.data = new Entity({ kind: entity.kind, x: entity.x, y: entity.y });
        entities.set(String(entity.id), entity.data);
      },
      moved({ data, x, y }) {
        data.x = x;
        data.y = y;
      },
      removed: (entity) => entities.delete(String(entity.id)),
      show: (player, entity) => player.client.view.add(entity.data),
      hide: (player, entity) => player.client.view.remove(entity.data),
    });
    this.onMessage(STEP, (client, dir) => this.zone.step(client.userData, dir));
  }

  onJoin(client, { id }) {
    client.view = new StateView();
    client.userData = this.zone.join(id, client);
    if (!client.userData) throw new Error("bad player id");
  }

  onLeave(client) {
    if (client.userData) this.zone.leave(client.userData);
  }

  onBeforePatch() {
    this.zone.tick();
  }
}

const server = new Server({ transport: new WebSocketTransport({ pingInterval: 0 }), greet: false });
server.define("zone", ZoneRoom);
await server.listen(Number(port), HOST);
await matchMaker.createRoom("zone", {});
process.on("disconnect", () => process.exit());
process.send("ready");
