// @ts-check
/** @file Lets any part of the page open the wardrobe. */

import { Signal } from "../game/signal.js";

export const wardrobeWanted = new Signal();

export const openWardrobe = () => wardrobeWanted.emit();
