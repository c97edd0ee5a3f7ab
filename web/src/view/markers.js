// @ts-check
/** @file The markers that quests put over things, and the pictures of the maps' pins. */

import craftMark from "../../../sprites/ui/mark-craft.png";
import dueMark from "../../../sprites/ui/mark-due.png";
import gatherMark from "../../../sprites/ui/mark-gather.png";
import killMark from "../../../sprites/ui/mark-kill.png";
import offerMark from "../../../sprites/ui/mark-offer.png";
import waitingMark from "../../../sprites/ui/mark-waiting.png";
import duePin from "../../../sprites/ui/pin-due.png";
import foePin from "../../../sprites/ui/pin-foe.png";
import goalPin from "../../../sprites/ui/pin-goal.png";
import offerPin from "../../../sprites/ui/pin-offer.png";
import ownPin from "../../../sprites/ui/pin-own.png";
import partyPin from "../../../sprites/ui/pin-party.png";
import personPin from "../../../sprites/ui/pin-person.png";
import playerPin from "../../../sprites/ui/pin-player.png";
import portalPin from "../../../sprites/ui/pin-portal.png";
import servicePin from "../../../sprites/ui/pin-service.png";
import stationPin from "../../../sprites/ui/pin-station.png";
import wantedPin from "../../../sprites/ui/pin-wanted.png";
import { decorMs } from "./motion.js";
import { imageAt } from "./pictures.js";

export const MARK_IMAGES = {
  offer: offerMark,
  due: dueMark,
  waiting: waitingMark,
  kill: killMark,
  gather: gatherMark,
  craft: craftMark,
};
export const PIN_IMAGES = {
  own: ownPin,
  player: playerPin,
  party: partyPin,
  person: personPin,
  service: servicePin,
  station: stationPin,
  foe: foePin,
  wanted: wantedPin,
  portal: portalPin,
  offer: offerPin,
  due: duePin,
  goal: goalPin,
};

const BOB_MS = 450;
/** The size of those on things that there are many of, beside the size of those on people. */
const SMALL = 2 / 3;

/**
 * The context must not be transformed.
 * @type {(frame: import("./world.js").Frame, sighting: import("./picking.js").Sighting, bottom: number) => void}
 */
export function drawMarker({ context, camera, markOf, target, nowMs }, { subject, foot }, bottom) {
  const mark = markOf(subject);
  const image = mark && imageAt(MARK_IMAGES[mark]).value;
  // The numbers of a fight need the room.
  if (!image || (mark === "kill" && subject.id === target)) return;
  const isCalling = mark === "offer" || mark === "due";
  const pixel = isCalling ? camera.artPixel : Math.ceil(camera.artPixel * SMALL);
  const lift = 1 + (isCalling ? Math.floor(decorMs(nowMs) / BOB_MS) % 2 : 0);
  const [width, height] = [image.width * pixel, image.height * pixel];
  context.drawImage(image, Math.round(foot.x - width / 2), Math.round(bottom - height - lift * pixel), width, height);
}
