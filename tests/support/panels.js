/** @file Works the windows and the skill bar as a player does, finding each part by its role and its label. */

import { nearest, until } from "./browser.js";

const POCKETS = ["bag", "worn", "bank"];
const DRAG_STEPS = 4;

/** Matches a label that starts with `words`, whatever marks isolate the names in it. */
export const labelled = (words, ending = "(( ×|[\\u2069]*, ).*)?") => {
  const pieces = [...words].map((letter) => letter.replace(/[^\p{L}\p{N} ×]/u, "\\$&"));
  return new RegExp(`^${["", ...pieces, ""].join("[\\u2068\\u2069]*")}${ending}$`);
};

/** Runs in the page. What the last Holdings says, with names for numbers. */
function readHoldings(pockets) {
  const { model, stage } = window.tilehold.game;
  const { stacks, gold, bank_gold: bankGold, bar } = model.holdings;
  const { items, skills } = stage.catalogue;
  const held = Object.fromEntries(pockets.map((pocket) => [pocket, {}]));
  for (const { pocket, slot, item, count, key } of stacks) {
    held[pockets[pocket]][slot] = `${items[item]?.name ?? key}${count > 1 ? ` ×${count}` : ""}`;
  }
  return {
    ...held,
    gold,
    bankGold,
    bar: bar.shortcuts.map(({ kind, id }) => [undefined, skills, items][kind]?.[id].name ?? ""),
  };
}

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export class Panels {
  /** @param {import("./browser.js").Player} player */
  constructor(player) {
    this.player = player;
    this.page = player.page;
  }

  window(title) {
    return this.page.locator(".window").and(this.page.getByRole("dialog", { name: title, exact: true }));
  }

  /** A button, or a slot by what is in it, in a group or a dialog of that name. */
  button(within, name) {
    const group = this.page.getByLabel(labelled(within, ""));
    return group.getByRole("button", { name: labelled(name) }).first();
  }

  /** A slot by its number, from 1. */
  slot(group, number) {
    const slots = this.page.getByRole("group", { name: group, exact: true }).getByRole("button");
    return slots.nth(number - 1);
  }

  poke(locator, options) {
    return this.player.isTouch ? locator.tap() : locator.click(options);
  }

  press(within, name, options) {
    return this.poke(this.button(within, name), options);
  }

  /** Selects a thing, and chooses one of its actions. */
  async choose(within, name, action) {
    await this.press(within, name);
    await this.poke(this.page.locator(".tip").getByRole("button", { name: action, exact: true }));
  }

  /** Answers the dialog that asks how many. */
  async answer(action, count) {
    const dialog = this.page.locator("dialog");
    if (count !== undefined) await dialog.getByLabel("How many", { exact: true }).fill(String(count));
    await this.poke(dialog.getByRole("button", { name: action, exact: true }));
  }

  /** Drags with the mouse or a finger, to a locator or a point. */
  async drag(from, to) {
    const end = "x" in to ? to : await middleOf(to);
    const start = await middleOf(from);
    if (this.player.isTouch) return this.#swipe(start, end);
    const { mouse } = this.page;
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y, { steps: DRAG_STEPS });
    await mouse.up();
  }

  /** Sets off sideways, which in a list that scrolls is what tells a drag. */
  async #swipe(start, end) {
    const cdp = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", start);
    for (const point of [{ x: start.x + 20, y: start.y }, end]) await touch("touchMove", point);
    await touch("touchEnd");
  }

  /** Clicks or taps the nearest NPC, resource or station of that name, once the view is still. */
  async touch(name) {
    const named = ({ others, spots }) => [...others, ...spots].filter((it) => it.name === name && !it.wounds);
    const here = await this.player.state((state) => state.isStill && named(state).length);
    await this.player.touch(nearest(here, named(here)).id);
  }

  async visit(name, title = name) {
    await this.touch(name);
    await this.window(title).waitFor();
  }

  /** Works at the nearest resource of a kind, and at the next if that runs out, until the bag has enough. */
  gather(resource, item, count) {
    return until(`the bag has ${count} of ${item}`, async () => {
      const stack = Object.values((await this.holdings()).bag).find((it) => it.startsWith(`${item} ×`));
      if (Number(stack?.split("×")[1]) >= count) return true;
      if (!(await this.player.state()).isWorking) await this.touch(resource);
    });
  }

  /** Waits until `holds` is true of what the server has confirmed, and gives that. */
  async holdings(holds = () => true) {
    await this.player.state();
    return until(String(holds), async () => {
      const held = await this.page.evaluate(readHoldings, POCKETS);
      const has = (pocket, ...stacks) => stacks.every((stack) => Object.values(held[pocket]).includes(stack));
      return holds({ ...held, has }) && held;
    });
  }

  /** Waits for the whole of some text, in a window or a part of one. */
  sees(within, text) {
    return this.page.getByLabel(labelled(within, "")).getByText(text, { exact: true }).first().waitFor();
  }

  /** Waits for a line in the chat log. */
  hears(words) {
    return this.player.sees(labelled(words, ""), ".log");
  }
}
