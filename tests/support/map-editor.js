/** @file Uses the map editor with a real mouse and keys. A tile is `[x, y]`. */

import { member } from "./company.js";

export const WIDE = { viewport: { width: 1100, height: 640 } };

export class Mapper {
  /** A new builder, who has pressed Build. */
  static async open(site, name, device = WIDE) {
    const visitor = member(site.daemon, name, "builder");
    const player = await site.resume(visitor.cookieHeader(), device);
    await player.press("Build");
    const mapper = Object.assign(new Mapper(), { visitor, player, page: player.page });
    await mapper.drawn();
    return mapper;
  }

  /** Waits until the map is painted, and is of that zone. */
  async drawn(zone) {
    if (zone)
      await this.page.waitForFunction((key) => document.querySelector(".map-toolbar select")?.value === key, zone);
    await this.page.locator(".map-stage[aria-busy=false]").waitFor();
  }

  async pointAt([x, y]) {
    const point = await this.page.locator(".map-stage").evaluate(
      async (canvas, [x, y]) => {
        await new Promise(requestAnimationFrame);
        const [left, top, width, height] = canvas.dataset.firstCell.split(",").map(Number);
        const box = canvas.getBoundingClientRect();
        return [box.x + left + (x + 0.5) * width, box.y + top + (y + 0.5) * height];
      },
      [x, y],
    );
    await this.page.mouse.move(...point);
  }

  /** With one tile, it is a click. */
  async drag([first, ...rest], button = "left") {
    await this.pointAt(first);
    await this.page.mouse.down({ button });
    for (const tile of rest) await this.pointAt(tile);
    await this.page.mouse.up({ button });
  }

  async click(...tiles) {
    for (const tile of tiles) await this.drag([tile]);
  }

  /** Searches the palette, and takes the first with that name. */
  async take(name) {
    await this.page.getByLabel("Search the palette").fill(name);
    await this.page.locator(".map-palette").getByRole("button", { name, exact: true }).first().click();
  }

  brush() {
    return this.page.locator(".map-palette .offers [aria-pressed=true]");
  }

  async makeZone(name, width, height, ground = "Grass") {
    await this.player.press("New zone");
    await this.page.locator("dialog:modal").getByLabel("Ground").selectOption({ label: ground });
    await this.player.submit({ Name: name, Width: String(width), Height: String(height) }, "Make it");
    await this.drawn(`built:${name.toLowerCase()}`);
  }

  async chooseForZone(deed) {
    await this.player.press("This zone");
    await this.page.locator(".zone-menu").getByRole("button", { name: deed }).click();
  }

  saved() {
    return this.player.sees("Saved to the draft", ".map-status");
  }
}
