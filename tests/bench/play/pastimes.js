/**
 * @file What a player does with its time. Each pastime is a generator that yields until its next turn.
 * A bot gives up whatever takes too long, so none gets stuck.
 */

import { countOf } from "../../../web/src/net/holdings.js";
import { Channel, GOLD, PartyRequestAction, Pocket } from "../../../web/src/net/protocol.js";
import { limit } from "../../support/limits.js";
import { pick } from "../../support/random.js";

/** A step's time. */
export const TURN_MS = 200;
const PATIENCE_MS = 15000;
/** How many of each ware a bot keeps. It sells the rest, so its bag never fills. */
const STOCK = 40;
const PARTY_MAX = limit("A party");
const PHRASES = ["hi", "anyone for the ogre?", "selling potions, 2 gold each, by the factor at the north gate", "brb"];

/** Waits until `isOver`, for at most that long. */
function* pause(ms, isOver = () => false) {
  for (let left = ms; left > 0 && !isOver(); left -= TURN_MS) yield;
}

/** Sends a command, and returns whether it was answered and `isDone` before a refusal, death or boredom. */
function* pursue(bot, command, isDone = () => true) {
  const sequence = bot.send(command);
  const hasFailed = () => bot.refused === sequence || bot.isDead;
  const hasSucceeded = () => bot.ack >= sequence && isDone();
  yield* pause(PATIENCE_MS, () => hasFailed() || hasSucceeded());
  return !hasFailed() && hasSucceeded();
}

/** Returns `live(bot, index)`, a generator that never ends, and `whisper(bot)`. */
export function createPastimes({ catalogue, portals, names, random }) {
  const numberOf = (list, name) => catalogue[list].findIndex(({ key }) => key === `arena:${name}`);
  const held = (bot, name) => countOf(bot.holdings, numberOf("items", name));
  const goods = (name, count) => ({ item: numberOf("items", name), count });
  const nearestNpc = (bot, name, isWanted = () => true) => {
    const kind = numberOf("npcs", name) + 1;
    return bot.sight.nearest((thing) => thing.npc === kind && !thing.isDead && isWanted(thing));
  };
  const say = (bot, channel, to) => bot.send({ say: { channel, to, text: pick(random, PHRASES) } });
  const whisper = (bot) => say(bot, Channel.WHISPER, pick(random, names));

  /** As with a key held down. */
  function* stroll(bot) {
    for (let legs = 1 + random(3); legs > 0; legs--) {
      const step = random(4);
      for (let left = 4 + random(10); left > 0 && !bot.isDead; left--) {
        const sequence = bot.send({ step });
        yield;
        if (bot.refused === sequence) break;
      }
    }
  }

  function* fight(bot, monster) {
    if (!monster || !(yield* pursue(bot, { attack: monster.id }))) return;
    yield* pause(1000);
    const use_skill = { skill: numberOf("skills", "taint"), target: monster.id };
    if (bot.vitals.target) yield* pursue(bot, { use_skill });
    yield* pause(PATIENCE_MS, () => !bot.vitals.target);
    yield* pause(400);
    const loot = bot.sight.nearest(({ isLoot }) => isLoot);
    if (loot && !bot.isDead) yield* pursue(bot, { interact: loot.id }, () => !bot.sight.get(loot.id));
  }

  function* gather(bot) {
    const herbs = bot.sight.nearest(({ spot, isFresh }) => spot && isFresh);
    if (!herbs || !(yield* pursue(bot, { interact: herbs.id }, () => bot.vitals.work))) return;
    yield* pause(5000);
    bot.send({ stop: {} });
  }

  function* craft(bot) {
    yield* pursue(bot, { craft: { recipe: numberOf("recipes", "potion"), count: 2 } }, () => !bot.vitals.work);
  }

  function* shop(bot) {
    const factor = nearestNpc(bot, "factor");
    if (!factor || !(yield* pursue(bot, { interact: factor.id }, () => bot.vitals.visiting))) return;
    for (const name of ["pebble", "potion", "herb", "tonic"]) {
      const surplus = held(bot, name) - STOCK;
      if (surplus > 0) bot.send({ sell: goods(name, surplus) });
      else if (surplus < 0 && name !== "potion") bot.send({ buy: goods(name, -surplus) });
      yield* pause(1000);
    }
    yield* pursue(bot, { move: { goods: { item: GOLD, count: 1 + random(9) }, pocket: Pocket.BANK } });
  }

  function* travel(bot) {
    const { welcome } = bot;
    yield* pursue(
      bot,
      { walk_to: bot.sight.nearest(() => true, portals[welcome.zone]) },
      () => bot.welcome !== welcome,
    );
  }

  function* takeBreak(bot) {
    bot.logOut();
    yield* pause(5000);
    bot.logIn();
    while (!bot.holdings) yield; // The driver counts one that never returns.
  }

  const petition = (bot, action, name) => bot.send({ party: { action: PartyRequestAction[action], name } });

  function invite(bot) {
    if (bot.fellowship?.members.length !== PARTY_MAX) petition(bot, "INVITE", pick(random, names));
  }

  const once = (act) =>
    function* (bot) {
      yield act(bot);
    };
  const thousandths = [
    [280, stroll],
    [
      250,
      (bot) =>
        fight(
          bot,
          nearestNpc(bot, "rat", ({ isFresh }) => isFresh),
        ),
    ],
    [90, gather],
    [80, craft],
    [50, shop],
    [30, once((bot) => bot.send({ use: goods("tonic", 1) }))],
    [75, once((bot) => say(bot, Channel.NEARBY))],
    [20, once(whisper)],
    [6, once((bot) => say(bot, Channel.ZONE))],
    [6, once((bot) => say(bot, Channel.WORLD))],
    [25, once((bot) => bot.fellowship?.party && say(bot, Channel.PARTY))],
    [8, once((bot) => say(bot, Channel.GUILD))],
    [30, once(invite)],
    [4, once((bot) => bot.fellowship?.party && petition(bot, "LEAVE"))],
    [30, travel],
    [6, (bot) => fight(bot, nearestNpc(bot, "ogre"))],
    [10, takeBreak],
  ];
  const pastimes = thousandths.flatMap(([share, pastime]) => Array(share).fill(pastime));

  function* live(bot, index) {
    // Most begin in a party, as after a while they would be anyway.
    if (index % PARTY_MAX === 0)
      for (const name of names.slice(index + 1, index + PARTY_MAX - 1)) petition(bot, "INVITE", name);
    for (;;) {
      yield* pause(500 + random(3000));
      const foe = bot.sight.get(bot.foe);
      bot.foe = 0;
      if (bot.fellowship?.inviter) petition(bot, "ACCEPT", bot.fellowship.inviter);
      if (bot.isDead) bot.send({ respawn: {} });
      else if (foe?.npc && !foe.isDead) yield* fight(bot, foe);
      else yield* pick(random, pastimes)(bot);
    }
  }

  return { live, whisper };
}
