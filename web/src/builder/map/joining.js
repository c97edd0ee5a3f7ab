// @ts-check
/** @file Joins two zones: a click in each makes a portal there, and a spawn beside it for those who come the other way. */

import { t } from "../words.js";
import { addWay, arrivalBeside, arrivalName } from "./model/zones.js";
import { BLOCKED, fetchWalls } from "./workshop.js";

/** @import { Tile } from "../../net/grid.js" */
/** @import { End } from "./model/zones.js" */
/** @import { Workbench } from "./workbench.js" */
/** @typedef {{ from: string, to: string, first?: End }} Joining */

/** @type {(bench: Workbench, portal: Tile, other: string) => Promise<End>} */
async function endAt({ session, zone }, portal, other) {
  await session.flush();
  const { width, height, cells } = await fetchWalls(zone);
  /** @param {Tile} cell */
  const isOpen = ({ x, y }) => x >= 0 && y >= 0 && x < width && y < height && !(cells[y * width + x] & BLOCKED);
  const arrival = isOpen(portal) && arrivalBeside(session.map, portal, isOpen);
  if (!arrival) throw new Error(t("editor.joinBlocked"));
  return { zone, portal, arrival, spawn: arrivalName(session.map, other) };
}

/** @type {(bench: Workbench, cell: Tile) => Promise<void>} Neither zone changes until both ends are known. */
export async function joinAt(bench, cell) {
  const { workshop } = bench;
  const { joining } = workshop;
  if (!joining) return;
  const { from, to, first } = joining;
  try {
    const end = await endAt(bench, cell, first ? from : to);
    const start = await workshop.open(from);
    if (workshop.joining !== joining) return;
    bench.update({ notice: "" });
    workshop.setJoining(first ? undefined : { from, to, first: end });
    if (!first) return workshop.show(to);
    start.apply((edit) => addWay(edit, first, end));
    bench.apply((edit) => addWay(edit, end, first));
  } catch (error) {
    bench.update({ notice: /** @type {Error} */ (error).message });
  }
}
