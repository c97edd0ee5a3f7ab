/** @file Nine-slice borders for the interface, for CSS border-image with a slice of 4. */
import { grid } from "../pixels/sprite.js";

const panel = grid(`
  .#######.
  #zzooozy#
  #zymmmyy#
  #om###ml#
  #om#.#ml#
  #om###ml#
  #zymmmyy#
  #yylllym#
  .#######.`);

const button = grid(`
  .#######.
  #wzzzzzz#
  #zyyyyyy#
  #zyyyyyy#
  #zyyyyyy#
  #zyyyyyy#
  #yyyyyyy#
  #mmmmmmm#
  .#######.`);

const bubble = grid(`
  ..#####..
  .#wwwww#.
  #wwwwwww#
  #wwwwwww#
  #wwwwwww#
  #wwwwwww#
  #pwwwwwp#
  .#ppppp#.
  ..#####..`);

export const FRAMES = { panel, button, bubble, tail: grid("#wwwww# .#www#. ..#w#.. ...#...") };
