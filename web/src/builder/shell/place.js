// @ts-check
/** @file The zone that the studio is working on, and where in it a play-test begins. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameBeneath } from "../opening.js";
import { startPlaytest } from "../playtest.js";

/** @import { Tile } from "./tabs.js" */

/** @returns {{ zone: string, at?: Tile }} */
function whereTheBuilderStands() {
  const { model, stage } = gameBeneath();
  const place = stage?.scene.own.place;
  const [zone] = (model.welcome?.zone ?? "").split("/");
  return { zone, at: place && { x: Math.round(place.x), y: Math.round(place.y) } };
}

/** @param {boolean} isShown The studio follows a builder who has walked to another zone, but not through a play-test. */
export function usePlace(isShown) {
  const [place, setPlace] = useState(whereTheBuilderStands);
  const last = useRef({ stoodIn: place.zone, middle: { ...place.at, zone: place.zone }, hasTested: false }).current;
  useLayoutEffect(() => {
    if (!isShown) return;
    const here = whereTheBuilderStands();
    if (here.at && here.zone !== last.stoodIn && !last.hasTested) {
      Object.assign(last, { stoodIn: here.zone, middle: { ...here.at, zone: here.zone } });
      setPlace(here);
    }
    last.hasTested = false;
  }, [isShown]);

  return {
    place,
    onZone: (/** @type {string} */ zone) => setPlace((old) => (old.zone === zone ? old : { zone })),
    onMiddle: (/** @type {Tile} */ tile) => void (last.middle = { ...tile, zone: place.zone }),
    async playtest() {
      await startPlaytest(last.middle.zone === place.zone ? last.middle : { zone: place.zone });
      last.hasTested = true;
    },
  };
}
