import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Bot, daemonFor } from "../support/bot.js";
import { runTilehold } from "../support/daemon.js";
import { query, seedAccounts } from "../support/database.js";

const PACK = fileURLToPath(new URL("../../examples/night_hall", import.meta.url));
const DOOR = { x: 9, y: 24 };
const MAT = { x: 11, y: 12 };
const VISITORS = 6;
/** What a person takes each rule of a night about the drains to mean. */
const MEANINGS = [
  [/No helms/, ({ hat }) => hat === "helm"],
  [/Nobody in red/, ({ dye }) => dye === "red"],
];

const entities = (bot) => [...bot.model.entities.values()];
const pagesOf = ({ pages }) => pages.map(({ text }) => text).join(" ");

async function talk(bot, { id }) {
  const turn = bot.model.conversation?.turn;
  assert.equal(await bot.do({ interact: id }), undefined);
  return bot.until(() => bot.model.conversation?.turn !== turn && bot.model.conversation);
}

async function answer(bot, words) {
  const { turn, choices } = await bot.until(
    () => bot.model.conversation?.choices.some(({ text }) => text === words) && bot.model.conversation,
  );
  assert.equal(await bot.do({ choose: { turn, choice: choices.findIndex(({ text }) => text === words) } }), undefined);
}

function lookOf(bot, visitor) {
  const { parts } = bot.catalogue.looks;
  return Object.fromEntries(parts.map(({ key, options }, part) => [key, options[visitor.persona.look[part]].key]));
}

/** Works a night, and resolves with the gold that it paid and the faces that came. */
async function workNight(bot, { district, food, isHonest }) {
  const [gold, faces] = [bot.count("gold"), []];
  await talk(bot, await bot.until(() => bot.sees("villager")));
  for (const words of ["I'll take the shift", "The drains", district, food]) await answer(bot, words);

  const mess = () => bot.sees("crusts");
  for (let count = 0; count < VISITORS; count++) {
    const visitor = await bot.until(() => entities(bot).find(({ npc, x, y }) => npc && x === MAT.x && y === MAT.y));
    const [sign, look] = [pagesOf(await talk(bot, bot.sees("sign"))), lookOf(bot, visitor)];
    const isBarred = MEANINGS.some(([rule, bars]) => rule.test(sign) && bars(look));
    const admits = isBarred !== isHonest;
    faces.push(JSON.stringify(look));
    await talk(bot, visitor);
    await answer(bot, admits ? "Come in" : "Not tonight");
    if (admits) await bot.do({ interact: (await bot.until(mess)).id });
    await bot.until(() => !bot.model.entities.has(visitor.id) || bot.model.entities.get(visitor.id) !== visitor);
  }
  const report = await bot.until(() => bot.model.conversation && /You judged .*/.exec(pagesOf(bot.model.conversation)));
  await bot.until(() => bot.count("gold") > gold);
  return { paid: bot.count("gold") - gold, report: report[0], faces };
}

test("the sample pack has no fault", () => {
  const { status, stdout, stderr } = runTilehold(["check", PACK]);
  assert.equal(status, 0);
  assert.doesNotMatch(stdout + stderr, /warning:/);
});

test("nobody can walk over the table, which is two tiles deep", () => {
  const { stdout } = runTilehold(["map", "path", `${PACK}/maps/hall.tmj`], { input: "11 12 11 7\n11 12 11 8\n" });
  assert.equal(stdout, "-1\n-1\n");
});

test("porters work a night at the village hall, and are paid by the result", async (t) => {
  const daemon = await daemonFor(t, { args: ["--pack", PACK] });
  const character = { zone: "core:village", x: DOOR.x, y: DOOR.y + 1 };
  const cookies = seedAccounts(daemon, [
    { name: "Ada", character },
    { name: "Bo", character },
  ]);
  const [ada, bo] = await Promise.all(cookies.map((cookie) => Bot.enter(daemon, cookie)));
  await Promise.all([ada, bo].map((bot) => bot.takePortal(DOOR.x, DOOR.y)));

  const evening = { district: "Mill Lane", food: "Bread and cheese" };
  const [good, bad] = await Promise.all([
    workNight(ada, { ...evening, isHonest: true }),
    workNight(bo, { ...evening, isHonest: false }),
  ]);
  assert.ok(good.paid >= 18 && bad.paid <= 8, `${good.report} ${bad.report}`);
  assert.deepEqual([ada.count("rosette"), bo.count("rosette")], [1, 0]);
  assert.ok(new Set([...good.faces, ...bad.faces]).size > VISITORS);
  const [{ gold }] = query(daemon, "SELECT sum(count) AS gold FROM ledger WHERE cause = 'script' AND item = 'gold'");
  assert.equal(gold, good.paid + bad.paid);
});
