// @ts-check
/** @file The palette: grounds, scenery, things and tiles, by group or by search. */

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { html, useElement } from "../../../ui/html.js";
import { useIndex } from "../../hooks.js";
import { fullKeyOf, packOf } from "../../names.js";
import { Button, Search, Thumb } from "../../parts.js";
import { t } from "../../words.js";
import { GROUPS, found, headingOf, idOfBrush, offersFor, tilesOf, tilesetsFor } from "../catalogue.js";
import { idOf, slotOf } from "../model/shelf.js";
import { UNTINTED } from "../view/art.js";
import { colourOf } from "../view/markers.js";

/** @import { Offer } from "../catalogue.js" */
/** @import { Brush } from "../model/brushes.js" */
/** @import { Workbench } from "../workbench.js" */

const PAGE = 300;
const SWATCH = { tileWidth: 48, tileHeight: 48 };

/** @param {{ art: import("../view/art.js").Art, tile: number }} props */
function Swatch({ art, tile: number }) {
  const canvas = useElement(HTMLCanvasElement);
  useLayoutEffect(() => {
    function draw() {
      const tile = art.tile(number, SWATCH);
      if (!tile || !canvas.current) return;
      const whole = { ...tile.frames[0], x: 0, y: 0 };
      const { x, y, width, height } = tile.trimmed(whole);
      const context = Object.assign(canvas.current, { width: width || 1, height: height || 1 }).getContext("2d");
      if (context) tile.draw(context, { ...whole, x: -x, y: -y }, UNTINTED, 0);
      stop();
    }
    const stop = art.arrived.listen(draw);
    draw();
    return stop;
  }, [number]);
  return html`<canvas ref=${canvas} width="1" height="1" aria-hidden="true" />`;
}

/** @param {{ bench: Workbench, offer: Offer }} props */
function Looks({ bench, offer: { tile, entry, brush } }) {
  if (tile) return html`<${Swatch} art=${bench.workshop.art} tile=${tile} />`;
  if (entry) return html`<${Thumb} path=${entry.sheet ?? entry.picture} isSheet=${Boolean(entry.sheet)} />`;
  return html`<i class="blank" style=${{ color: brush.kind === "marker" ? colourOf(brush.type) : undefined }} />`;
}

/** @type {(offers: Offer[]) => [string, Offer[]][]} */
function byHeading(offers) {
  const headings = [...new Set(offers.map(({ heading }) => heading))];
  return headings.map((heading) => [heading, offers.filter((offer) => offer.heading === heading)]);
}

/** @param {{ bench: Workbench }} props */
export function Palette({ bench }) {
  const { map } = bench.session;
  const index = useIndex();
  const list = useElement(HTMLElement);
  const [typed, setTyped] = useState("");
  const [group, setGroup] = useState(/** @type {Offer["group"]} */ ("ground"));
  const [slot, setSlot] = useState(0);
  const [count, setCount] = useState(PAGE);
  const stock = [bench, index, map.shelf.tilesets.length];
  const [offers, tilesets] = useMemo(() => [offersFor(map), tilesetsFor(map)], stock);
  const tileset = map.shelf.tilesets[slot] ?? tilesets[0];
  const sections = useMemo(() => {
    if (typed.trim()) return byHeading(found(offers, tilesets, typed.trim()));
    return byHeading(group === "tiles" && tileset ? tilesOf(tileset) : offers.filter((offer) => offer.group === group));
  }, [offers, typed, group, tileset]);
  const listed = sections.flatMap(([, some]) => some);
  const current = bench.brush && idOfBrush(bench.brush);

  /** @param {Brush} brush */
  const take = (brush) => bench.update({ brush, tool: bench.isPainting ? bench.tool : "paint", notice: "" });
  /** @param {number} step */
  function cycle(step) {
    const at = listed.findIndex(({ id }) => id === current);
    const next = at < 0 ? 0 : (at + step + listed.length) % listed.length;
    setCount(Math.max(count, next + 1));
    if (listed[next]) take(listed[next].brush);
  }
  /** @param {Brush} picked */
  function reveal(picked) {
    const name = picked.kind === "marker" && bench.documentOf(picked) ? fullKeyOf(picked.name, packOf(bench.zone)) : "";
    const brush = picked.kind === "marker" ? { ...picked, name } : picked;
    setTyped("");
    setGroup(offers.find(({ id }) => id === idOfBrush(brush))?.group ?? "tiles");
    if (brush.kind === "tile") (setSlot(slotOf(brush.tile)), setCount(Math.max(PAGE, idOf(brush.tile) + 1)));
    take(brush);
  }
  useLayoutEffect(() => bench.cycled.listen(cycle));
  useLayoutEffect(() => bench.picked.listen(reveal));
  useEffect(
    () => void list.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" }),
    [current],
  );

  /** @param {KeyboardEvent} event Enter takes the first that was found, and gives the keys back to the map. */
  function onKeyDown({ key }) {
    if (key === "Enter" && listed.length) take(listed[0].brush);
    if (key === "Enter") /** @type {HTMLElement | null} */ (document.querySelector(".map-stage"))?.focus();
  }

  const shown = useMemo(() => {
    const firsts = new Set(listed.slice(0, count));
    /** @param {Offer} offer */
    const button = (offer) =>
      html`<button
        type="button"
        key=${offer.id}
        title=${offer.label}
        data-blocks=${offer.brush.kind === "ground" ? offer.brush.ground.blocks : undefined}
        aria-pressed=${offer.id === current}
        onClick=${() => take(offer.brush)}
      >
        <${Looks} bench=${bench} offer=${offer} /><span class=${offer.group === "tiles" && !typed ? "unseen" : "name"}
          >${offer.label}</span
        >
      </button>`;
    return sections
      .filter(([, some]) => firsts.has(some[0]))
      .map(
        ([heading, some]) =>
          html`<h3 key=${heading}>${heading}</h3>
            <div class="offers" role="group" aria-label=${heading}>
              ${some.filter((one) => firsts.has(one)).map(button)}
            </div>`,
      );
  }, [sections, count, current]);

  return html`<section class="map-palette" aria-label=${t("editor.palette")}>
    <${Search} label=${t("editor.search")} value=${typed} onChange=${setTyped} onKeyDown=${onKeyDown} />
    <div class="groups">
      ${GROUPS.map(
        (one) =>
          html`<button
            type="button"
            aria-pressed=${one === group && !typed}
            onClick=${() => (setGroup(one), setTyped(""), setCount(PAGE))}
          >
            ${t(`editor.group.${one}`)}
          </button>`,
      )}
    </div>
    ${
      group === "tiles" &&
      !typed &&
      html`<select
        class="input"
        aria-label=${t("editor.tileset")}
        value=${tileset?.slot}
        onChange=${(/** @type {{ currentTarget: HTMLSelectElement }} */ event) => setSlot(Number(event.currentTarget.value))}
      >
        ${tilesets.map((one) => html`<option value=${one.slot}>${headingOf(one)}</option>`)}
      </select>`
    }
    <div class="stock" ref=${list}>
      ${shown} ${!listed.length && html`<p class="vacant">${t("editor.nothing")}</p>`}
      ${listed.length > count && html`<${Button} onClick=${() => setCount(count + PAGE)}>${t("editor.more")}<//>`}
    </div>
  </section>`;
}
