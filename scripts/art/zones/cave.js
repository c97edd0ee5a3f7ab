/** @file Glimmerdeep: a miner's camp by the vault's door, a hall of bats, a pool, a hidden grotto, and the crypt with the barrow's door. */
import { erodeThinRock, fillPockets } from "../maps/landscaping.js";
import { Plan } from "../maps/plan.js";
import { bridge, rails } from "../scenery/carpentry.js";
import { COVER } from "../scenery/props.js";

const land = () =>
  new Plan(60, 48, "R")
    .blobs("_", "11,38,6.5,4 28,38,8,5 30,21,12,7.5 48,36,7,5.5 9,10,5,3.6 12,24,5,3.6")
    .trail("_", 3, "8,35 12,35")
    .trail("_", 3, "15,39 22,39")
    .trail("_", 3, "25,34 24,30 23,26")
    .trail("_", 3, "35,39 42,38")
    .trail("_", 3, "50,31 52,27 51,23 49,19 49,14")
    .blobs("_", "49,21,4.6,3")
    .trail("_", 4, "40,20 49,20")
    .trail("_", 3, "20,22 15,24")
    .trail("_", 2, "10,21 7,18 7,13")
    .trail("_", 9, "47,10 52,10")
    .trail("_", 4, "49,15 49,18")
    .blobs('"', "22,18,4,3 37,25,4,2.4 9,10,4,2.6 11,25,3,2 34,15,3,1.6", "_")
    .blobs("~", "31,17,6,3.4 31,25,5,2.8 12,9,1.8,1.5")
    .trail("~", 3, "31,18 31,25")
    .blobs("=", "31,17,3.6,1.8 31,25,2.6,1.3")
    .trail("d", 2, "10,35 10,38 15,39 23,39", "_")
    .blobs("d", "12,38,3.6,2.2", "_")
    .trail("c", 3, "17,34 19,34")
    .trail("c", 3, "18,34 18,35 19,37")
    .trail("c", 7, "47,10 52,10")
    .trail("c", 2, "49,14 49,19");

/** @param {Plan} plan */
const furnish = (plan) =>
  plan
    .build("cryptWall", 45, 34, "+++... +..... ...... .....+ ...+++")
    .place({
      torch: "8,34 12,34 17,38 26,33 28,20 34,20 49,31 40,37",
      crate: "6,38",
      barrel: "6,37",
      cart: "20,39",
      sacks: "7,36",
      tent: "13,36",
      coldBrazier: "48,7 52,7 47,14 52,14",
      knightStatue: "46,6 54,6",
      tomb: "45,12 45,8 54,10 55,12 48,37",
      skullHeap: "44,6 56,7",
      pillar: "47,11",
      brokenPillar: "53,12",
      heartstone: "8,9",
      crystal: "32,35 24,42 25,15 38,17 40,23 20,24 53,34 45,40 6,10 11,12 14,22",
      stalagmite: "26,37 30,40 31,40 29,36 34,38 23,21 37,21 46,21 50,22 52,38 12,24 8,41",
      glowshroom: "21,18 37,25 9,25",
    })
    .place({
      cooking_fire: "13,38",
      furnace: "15,35",
      anvil: "16,37",
      vault_tablet: "20,34",
      iron_vein: "15,41 10,41 27,41 22,35 25,25 44,34 8,23",
      glimmer_seam: "10,7 43,9 56,9 54,37",
      moonbell: "9,11 23,17 39,24 15,25",
      eel_pool: "26,17 35,19 27,24 11,9",
    })
    .span(bridge(5), [29, 21, 5, 2])
    .lay(rails(9), "19,39")
    .lay(COVER.bones, "47,10 52,7 51,13 49,18 47,36 52,27 44,38");

export function cave() {
  const rough = land();
  erodeThinRock(rough);
  const plan = furnish(rough)
    .mark("spawn", "camp", [11, 38], { safe: true })
    .portal("wayUp", [10, 33], "forest", "cave")
    .mark("npc", "miner", [12, 37])
    .mark("monster", "bat", [27, 37, 5, 2], { count: 2 })
    .mark("monster", "bat", [21, 19, 2, 4], { count: 2 })
    .mark("monster", "bat", [11, 24, 3, 2], { count: 2 })
    .mark("monster", "skeleton_archer", [47, 35, 3, 2])
    .mark("monster", "skeleton_archer", [38, 19, 3, 3])
    .mark("monster", "skeleton_archer", [47, 19, 4, 1], { count: 2 })
    .portal("barrowGate", [50, 5], "barrow", "cave")
    .portal("vaultDoor", [18, 32], "vault", "cave")
    .mark("area", "grotto", [5, 7, 9, 7])
    .mark("area", "barrow_door", [46, 6, 9, 5]);
  fillPockets(plan, "R");
  return plan.scatter({ _: [COVER.rubble, COVER.rubble, COVER.shards], '"': [COVER.glowcaps] }, 0.6);
}
