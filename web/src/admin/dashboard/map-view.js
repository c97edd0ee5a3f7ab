// @ts-check
/** @file A zone's map with a dot for each player. It can be dragged, zoomed, and made to follow someone. */

import { useEffect, useRef, useState } from "preact/hooks";
import { contains } from "../../map/rect.js";
import { classes, html, useElement } from "../../ui/html.js";
import { useSize } from "../../ui/size.js";
import { hrefOf } from "../route.js";
import { t } from "../words.js";
import { centreOf, frame, placeNames } from "./framing.js";
import { Ground } from "./ground.js";

/** @import { Framing, Point, Size } from "./framing.js" */
/** @typedef {Point & { id: number, name: string }} Located */

/** @type {Record<string, [number, number] | undefined>} */
const KEY_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP_PIXELS = 64;

/** @param {{ players: Located[], framing: Framing, followed?: Located }} props The keyboard has the list's links. */
function Dots({ players, framing: { view, scale }, followed }) {
  const dots = players
    .filter(({ x, y }) => contains(view, x, y))
    .map((player) => ({ ...player, x: (player.x - view.x) * scale, y: (player.y - view.y) * scale }));
  const sides = placeNames(dots);
  return dots.map(({ id, name, x, y }, index) => {
    const kind = classes({ "map-dot": true, [sides[index]]: true, followed: id === followed?.id });
    return html`<a
      key=${id}
      class=${kind}
      style=${{ left: `${x}px`, top: `${y}px` }}
      href=${hrefOf("players", id)}
      tabindex="-1"
    >
      <bdi>${name}</bdi>
    </a>`;
  });
}

/** @param {{ zone: Size, players: Located[], framing: Framing, onChoose: (centre: Point) => void }} props */
function Overview({ zone: { width, height }, players, framing: { view }, onChoose }) {
  /** @param {MouseEvent & { currentTarget: SVGSVGElement }} event */
  const choose = ({ clientX, clientY, currentTarget }) =>
    onChoose(new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse()));
  return html`<svg class="overview" viewBox="0 0 ${width} ${height}" aria-hidden="true" onClick=${choose}>
    <rect class="whole" width=${width} height=${height} />
    <rect class="shown" ...${view} />
    <path d=${players.map(({ x, y }) => `M${x},${y}h0`).join("")} />
  </svg>`;
}

/**
 * @param {object} props
 * @param {import("../../map/tile-map.js").TileMap} props.map
 * @param {Located[]} props.players By tile.
 * @param {number} [props.followedId]
 * @param {() => void} props.onMove The view has been moved by hand.
 */
export function MapView({ map, players: onTiles, followedId, onMove }) {
  const { tileWidth, tileHeight } = map;
  const zone = { width: map.width * tileWidth, height: map.height * tileHeight };
  const players = onTiles.map((each) => ({ ...each, x: (each.x + 0.5) * tileWidth, y: (each.y + 0.5) * tileHeight }));
  const followed = players.find(({ id }) => id === followedId);

  const screen = useElement(HTMLElement);
  const size = useSize(screen);
  const [zoom, setZoom] = useState(0);
  const [chosen, setChosen] = useState(/** @type {Point} */ (players[0] ?? centreOf({ x: 0, y: 0, ...zone })));
  const framing = frame(zone, size, { ...(followed ?? chosen), zoom });
  // So that the view stays where it is when they leave, or are no longer followed.
  useEffect(() => followed && setChosen(followed), [followed?.x, followed?.y]);

  /** @param {Point} centre */
  function moveTo({ x, y }) {
    setChosen({ x, y });
    onMove();
  }
  /** @type {(from: Point, across: number, down: number) => void} In the screen's pixels. */
  const moveBy = ({ x, y }, across, down) => moveTo({ x: x + across / framing.scale, y: y + down / framing.scale });

  const grip = useRef(/** @type {(Point & { centre: Point }) | undefined} */ (undefined));
  const handlers = !framing.isWhole && {
    onPointerDown(/** @type {PointerEvent} */ { target, pointerId, clientX, clientY }) {
      if (!(target instanceof HTMLCanvasElement)) return;
      target.setPointerCapture(pointerId);
      grip.current = { x: clientX, y: clientY, centre: centreOf(framing.view) };
    },
    onPointerMove: (/** @type {PointerEvent} */ { clientX, clientY }) =>
      grip.current && moveBy(grip.current.centre, grip.current.x - clientX, grip.current.y - clientY),
    onPointerUp: () => (grip.current = undefined),
    onPointerCancel: () => (grip.current = undefined),
    onKeyDown(/** @type {KeyboardEvent} */ event) {
      const step = KEY_STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      moveBy(centreOf(framing.view), step[0] * KEY_STEP_PIXELS, step[1] * KEY_STEP_PIXELS);
    },
  };

  const contents = () =>
    html`<${Ground} map=${map} framing=${framing} />
      <${Dots} players=${players} framing=${framing} followed=${followed} />
      ${!framing.isWhole && html`<${Overview} ...${{ zone, players, framing }} onChoose=${moveTo} />`}
      <div class="zoom">
        <button
          class="button"
          aria-label=${t("dash.zoomIn")}
          disabled=${!framing.canZoomIn}
          onClick=${() => setZoom(zoom + 1)}
        >
          +
        </button>
        <button class="button" aria-label=${t("dash.zoomOut")} disabled=${!zoom} onClick=${() => setZoom(zoom - 1)}>
          −
        </button>
      </div>`;
  const kind = classes({ "zone-map": true, movable: !framing.isWhole });
  return html`<div ref=${screen} class=${kind} tabindex="0" role="group" aria-label=${t("dash.map")} ...${handlers}>
    ${size.width > 0 && contents()}
  </div>`;
}
