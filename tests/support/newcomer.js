/** @file Plays as someone who has read no manual: by the conversation, the arrow and the bracket, and nothing else. */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** How long a player looks at the screen before acting again. */
const GLANCE_MS = 120;
/** How long they give a click to work, while the same thing is asked of them. */
const RETRY_MS = 1500;
/** A player who has seen no progress for this long is lost. */
const LOST_MS = 30_000;

/** The ways to give the first answer, taken in turn. Undefined is a click. */
const ANSWER_KEYS = [undefined, "Enter", "Digit1", "KeyE"];

/** Runs in the page, and reads only its elements. */
function glance() {
  const shown = (selector) => [...document.querySelectorAll(selector)].find((element) => element.checkVisibility());
  const middleOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const goal = shown(".tracker")?.textContent ?? "";
  const [answer, bracket, arrow] = [".replies button", ".bracket", ".guide-arrow"].map(shown);
  // A stray click may begin a conversation that is about no quest.
  const isIdleTalk = answer && !shown(".conversation header small")?.textContent && !shown(".replies img[alt*=uest]");
  if (isIdleTalk) return { goal, sight: "gossip", point: middleOf(shown(".conversation .close")) };
  if (answer) return { goal, sight: "answer", about: shown(".speech").textContent, point: middleOf(answer) };
  if (bracket) {
    const point = middleOf(bracket);
    const button = document.elementFromPoint(point.x, point.y)?.closest("button");
    return { goal, sight: button ? "control" : "thing", about: button?.ariaLabel ?? button?.textContent, point };
  }
  // On a phone, a shop that a stray tap has opened hides the arrow too.
  const stray = shown(arrow ? ".window .close" : ".window.visit .close");
  if (stray) return { goal, sight: "clutter", point: middleOf(stray) };
  if (!arrow) return { goal, sight: "nothing" };
  const [{ x, y }, angle] = [middleOf(arrow), parseFloat(arrow.style.rotate)];
  // Where a panel lies in the way: beside it, beyond it, or at last anywhere near.
  const ahead = [0, 0.5, -0.5, 1, -1, 1.6, -1.6, 2.4, -2.4].flatMap((turn) =>
    [90, 60, 30, 0, 180, 300].map((reach) => ({
      x: x + reach * Math.cos(angle + turn),
      y: y + reach * Math.sin(angle + turn),
    })),
  );
  // With room to spare, since a browser moves a tap onto any button near it.
  const isLand = (at) =>
    [-16, 16].every((dx) =>
      [-16, 16].every((dy) => document.elementFromPoint(at.x + dx, at.y + dy)?.matches(".world")),
    );
  return { goal, sight: "way", point: ahead.find(isLand), under: document.elementFromPoint(x, y)?.className };
}

/**
 * Does as the screen says until the log shows `words`.
 * `onSight` is told of each new thing on show, before it is acted on.
 */
export async function followUntil(player, words, limitMs, onSight = () => {}) {
  const { page } = player;
  const log = page.locator(".log", { hasText: words });
  const endMs = performance.now() + limitMs;
  let last = { key: "", atMs: 0 };
  let answers = 0;
  let progress = { goal: "", atMs: performance.now() };
  while (!(await log.count())) {
    const seen = await page.evaluate(glance);
    if (seen.goal !== progress.goal) progress = { goal: seen.goal, atMs: performance.now() };
    assert.ok(
      performance.now() < Math.min(endMs, progress.atMs + LOST_MS),
      `not led to ${words} in time; on show: ${JSON.stringify(seen)}`,
    );
    const key = [seen.goal, seen.sight, seen.about].join();
    const isNew = key !== last.key;
    if (isNew) await onSight(seen);
    const waitMs = seen.sight === "way" ? RETRY_MS / 4 : RETRY_MS;
    if (isNew || performance.now() - last.atMs > waitMs) {
      const code = seen.sight === "answer" && !player.isTouch && ANSWER_KEYS[answers++ % ANSWER_KEYS.length];
      if (code) await page.keyboard.press(code);
      else if (seen.point) await player.poke(seen.point);
      last = { key, atMs: performance.now() };
    }
    await sleep(GLANCE_MS);
  }
}
