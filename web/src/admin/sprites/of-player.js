// @ts-check
/** @file One player's sprites. */

/** @param {{ player: number }} props */
export const PlayerSprites = ({ player }) => void player;
