// @ts-check
/** @file What the maps leave out: the areas that an achievement has the player find, until it is earned. */

/** @import { Rect } from "../../map/rect.js" */

/** @type {(catalogue: import("../../net/catalogue.js").Catalogue, holdings: import("../../net/holdings.js").Held, zone: number | undefined) => Rect[]} */
export const secretsIn = ({ achievements }, holdings, zone) =>
  achievements.flatMap(({ goal, areas = [] }, number) =>
    goal.zone === zone && !holdings?.achievements.includes(number) ? areas : [],
  );
