/** @file Works the studio in a `Player`'s browser, by the names that a screen reader would hear. */

/** The game wraps each name within a sentence in marks that cannot be seen. */
const named = (words) =>
  new RegExp(
    `^${words
      .split(" ")
      .map((word) => `\\u2068*${word}\\u2069*`)
      .join(" ")}$`,
    "i",
  );

export class Studio {
  constructor(player) {
    this.player = player;
    this.page = player.page;
    this.root = player.page.locator(".studio");
  }

  /** The topmost dialog, or else the whole studio. */
  get top() {
    return this.page.locator(".studio, .studio dialog[open]").last();
  }

  tab(name) {
    return this.root.getByRole("tab", { name }).click();
  }

  press(name, within = this.top) {
    return within.getByRole("button", { name: named(name) }).click();
  }

  /** By the place that a fault would give it, such as `stages[0].journal`. */
  field(place) {
    return this.root.locator(`[data-place="${place}"]`);
  }

  box(place, index = 0) {
    return this.field(place).locator("input, textarea, select").nth(index);
  }

  async fill(values) {
    for (const [place, value] of Object.entries(values)) {
      for (const [index, part] of [value].flat().entries()) await this.box(place, index).fill(String(part));
    }
  }

  /** Finds something in the picker that is open, by the keyboard. */
  async find(search) {
    await this.page.locator("dialog[open] [type=search]:focus").fill(search);
    await this.page.keyboard.press("Enter");
  }

  async pick(place, search) {
    await this.field(place).locator(".chosen").first().click();
    await this.find(search);
  }

  async showKind(kind) {
    await this.tab("Things");
    await this.root.getByRole("list", { name: "Kinds" }).getByRole("button", { name: kind }).click();
  }

  shows(title) {
    return this.root.getByRole("heading", { name: named(title) }).waitFor();
  }

  async open(kind, title) {
    await this.showKind(kind);
    await this.root.getByRole("searchbox").fill(title);
    await this.page.keyboard.press("Enter");
    await this.shows(title);
  }

  /** Answers the dialog that New or Duplicate opens. */
  async name(title) {
    await this.top.getByLabel("Name", { exact: true }).and(this.page.locator("dialog.card *")).fill(title);
    await this.press("Create");
    await this.root.locator(".desk h2", { hasText: title }).waitFor();
  }

  async make(kind, title) {
    await this.showKind(kind);
    await this.press("New");
    await this.name(title);
  }

  saved() {
    return this.root.getByText("Saved in the draft").filter({ visible: true }).waitFor();
  }
}
