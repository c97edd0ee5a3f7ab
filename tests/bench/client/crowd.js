/** @file The shipped village, with its square full of players who walk, fight and chat. */

import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { distance } from "../../../web/src/net/grid.js";
import { encodeCommand } from "../../../web/src/net/protocol.js";
import { openSocket } from "../../support/bot.js";
import { scratchFolder } from "../../support/daemon.js";
import { seedAccounts } from "../../support/database.js";
import { pick, seededRandom } from "../../support/random.js";
import { joinAll, takeTurns } from "../driving.js";

const DATA = fileURLToPath(new URL("../../../data", import.meta.url));
/** In the order of the saved slots. */
const SLOTS = ["weapon", "shield", "head", "body", "feet"];
const TURN_MS = 1000;
const STEPS_A_TURN = 5;
const FIGHTER_EVERY = 20;
const TURNS_A_LINE = 200;
const SYLLABLES = ["al", "bre", "cor", "da", "el", "fen", "gar", "hil", "is", "jo", "ka", "lum", "mor", "ne", "os"];
const LINES = ["Hello!", "Anyone for a boar hunt?", "Selling copper ore, a good price for a whole stack", "Well met"];

const read = (file) => JSON.parse(readFileSync(join(DATA, file), "utf8"));
const random = seededRandom(0x5eed1e55);

/** Returns `serve`'s options for the shipped pack, but with slimes that outlast the run. */
export function writeVillage() {
  const [folder, monsters] = [scratchFolder(), read("monsters.json")];
  cpSync(DATA, folder, { recursive: true });
  monsters.slime.health = 100000;
  writeFileSync(join(folder, "monsters.json"), JSON.stringify(monsters));
  return ["--no-shipped-pack", "--pack", folder];
}

/** Each has a look and gear of its own. Its id's digits choose the syllables of its name. */
function accountsOn(tiles) {
  const { parts } = read("looks.json");
  const items = Object.entries(read("items.json"));
  const gear = SLOTS.map((slot) => items.filter(([, item]) => (item.family ? "weapon" : item.slot) === slot));
  const { experience } = read("pack.json").levels.at(-1);
  return tiles.map((tile, id) => ({
    name: [...(id + SYLLABLES.length).toString(SYLLABLES.length)]
      .map((digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)])
      .join("")
      .replace(/./, (first) => first.toUpperCase()),
    look: Object.fromEntries(parts.map(({ key, options }) => [key, pick(random, options).key])),
    character: {
      zone: "core:village",
      ...tile,
      experience,
      worn: gear.flatMap((choices, slot) =>
        slot && random(2) ? [] : { slot: slot + 1, item: `core:${pick(random, choices)[0]}`, count: 1 },
      ),
    },
  }));
}

/** Brings in players who keep to `tiles`, or attack `monsters`. They decode nothing, so that they cost little. */
export async function gatherCrowd(daemon, count, tiles, monsters) {
  const starts = Array.from({ length: count }, () => pick(random, tiles));
  const cookies = seedAccounts(daemon, accountsOn(starts));
  const players = starts.map((goal, id) => ({ id, goal, sequence: 0 }));
  await joinAll(players, 20, (player) => once((player.socket = openSocket(daemon, cookies[player.id])), "message"));

  const send = (player, command) => player.socket.send(encodeCommand({ ...command, sequence: ++player.sequence }));
  takeTurns(players, TURN_MS, (player) => {
    if (!random(TURNS_A_LINE)) send(player, { say: { text: pick(random, LINES) } });
    if (player.id % FIGHTER_EVERY === 0)
      return send(player, { attack: monsters[(player.id / FIGHTER_EVERY) % monsters.length] });
    const goals = tiles.filter((tile) => distance(tile, player.goal) === STEPS_A_TURN);
    send(player, { walk_to: (player.goal = pick(random, goals) ?? player.goal) });
  });
}
