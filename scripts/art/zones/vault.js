/** @file The Sisters' Vault: a porch, a moat that takes two, a gallery of spikes, a guardroom and the strongroom. */
import { Interior } from "../maps/interior.js";
import { points } from "../maps/plan.js";
import { DECORS } from "../scenery/indoors/decors.js";
import { inlay, VAULT_PICTURES as PICTURES } from "../scenery/indoors/vault.js";
import { COVER } from "../scenery/props.js";

const build = () =>
  new Interior(35, 70, DECORS.vault)
    .rooms("_", "11,58,13,6 16,54,3,4 6,41,23,13 15,28,5,13 8,16,19,9 16,25,3,3 16,12,3,4 11,5,13,7")
    .rooms("~", "6,46,10,3 19,46,10,3")
    .rooms("s", "15,28,5,12 11,5,13,7")
    .rooms("c", "16,49,3,15 16,41,3,5 16,8,3,8")
    .rooms("b", "16,46,3,3");

/** @param {Interior} plan */
const furnish = (plan) =>
  plan
    .place({
      vault_tablet: "13,61",
      vault_coffer: "17,6",
      knightStatue: "11,58 23,58 6,41 28,41 8,16 26,16",
      runeColumn: "13,53 21,53 10,24 24,24",
      wallLantern: "12,40 22,40 12,15 22,15 15,4 19,4 12,57 22,57",
      torch: "6,49 28,49 6,45 28,45 15,28 15,63 19,63",
      graveUrn: "11,63 23,63 6,53 28,53 27,53 8,24 26,24",
      graveGold: "11,5 12,5 13,5 11,6 22,5 23,5 23,6 11,11 12,11 23,11 23,10",
      ingots: "15,5 19,5 11,9 22,11",
      strongbox: "14,5 23,8",
      sacks: "7,53 11,10",
    })
    .mount(PICTURES.banner, "14,57 20,57 10,40 24,40 14,15 20,15 10,15 24,15 17,4 12,4")
    .lay(inlay(4, 0), "13,51")
    .lay(inlay(0, 2), "15,50")
    .lay(inlay(4, 0), "21,43")
    .lay(inlay(0, 2), "19,44")
    .lay(inlay(5, 0), "12.5,20 21.5,20")
    .lay(inlay(0, 4), "15,18 19,18")
    .lay(PICTURES.rosette, "11,51 23,43 10,20 24,20")
    .lay(PICTURES.seal, "17,22")
    .lay(COVER.bones, "15,32 19,35 18,38 12,23 22,17 24,51")
    .lay(COVER.rubble, "8,43 26,52 20,23 21,62")
    .shine("z", 84, "17,7 17,21")
    .shine("y", 60, "11,51 23,43 10,20 24,20 17,47 17,32 17,37 17,60 17,54");

/**
 * @param {Interior} plan @param {string} key @param {string} places Each "x,y", and perhaps a size.
 * @param {import('../maps/plan.js').Marker['properties']} properties
 */
function put(plan, key, places, properties) {
  for (const area of points(places)) {
    plan.mark("part", key, area, properties);
    if (key === "lamp" || key === "lever") plan.feet.set(area[0], area[1], "o");
  }
}

/** A lever on each side works the first door, as the switches at both ends of a stair do. @param {Interior} plan */
function wirePorch(plan) {
  put(plan, "lever", "20,59 19,53", { links: "porch/either" });
  put(plan, "xor", "21,56", { alias: "porch/either", links: "porch/door" });
  put(plan, "door", "16,57,3,1", { alias: "porch/door" });
}

/** Each plate holds the gate, and neither is within reach of it. @param {Interior} plan */
function wireMoat(plan) {
  put(plan, "plate", "11,51", { links: "moat/gate, moat/near" });
  put(plan, "plate", "23,43", { links: "moat/gate, moat/far" });
  put(plan, "gate", "16,47,3,1", { alias: "moat/gate" });
  put(plan, "lamp", "15,49", { alias: "moat/near" });
  put(plan, "lamp", "19,45", { alias: "moat/far" });
}

/** A clock sends a wave up the gallery, until the lever at its end stops it. @param {Interior} plan */
function wireGallery(plan) {
  put(plan, "not", "22,38", { alias: "spikes/clock", links: "spikes/beat, spikes/row1, spikes/lag1" });
  put(plan, "delay", "24,38", { alias: "spikes/beat", links: "spikes/clock", delay_ms: 900 });
  put(plan, "delay", "22,35", { alias: "spikes/lag1", links: "spikes/row2, spikes/lag2", delay_ms: 600 });
  put(plan, "delay", "22,32", { alias: "spikes/lag2", links: "spikes/row3", delay_ms: 600 });
  for (const [row, y] of [37, 34, 31].entries())
    put(plan, "trap", `15,${y},5,2`, { alias: `spikes/row${row + 1}`, delay_ms: 300 });
  put(plan, "lever", "19,28", { links: "spikes/clock" });
}

/** Both plates at once wake the guards, once; the door opens when they have fallen. @param {Interior} plan */
function wireGuardroom(plan) {
  put(plan, "plate", "10,20", { links: "guard/both, guard/west" });
  put(plan, "plate", "24,20", { links: "guard/both, guard/east" });
  put(plan, "lamp", "15,16", { alias: "guard/west" });
  put(plan, "lamp", "19,16", { alias: "guard/east" });
  put(plan, "and", "29,20", { alias: "guard/both", links: "guard/latch" });
  put(plan, "or", "29,18", {
    alias: "guard/latch",
    links: "guard/latch, guard/west, guard/east, guard/well1, guard/well2",
  });
  put(plan, "spawner", "13,18", { alias: "guard/well1", links: "guard/beaten", monster: "skeleton_guard" });
  put(plan, "spawner", "21,18", { alias: "guard/well2", links: "guard/beaten", monster: "skeleton_guard" });
  put(plan, "and", "21,13", { alias: "guard/beaten", links: "guard/door" });
  put(plan, "door", "16,15,3,1", { alias: "guard/door" });
}

export function vault() {
  const plan = furnish(build());
  for (const wire of [wirePorch, wireMoat, wireGallery, wireGuardroom]) wire(plan);
  return (
    plan
      .stepsOut(PICTURES.steps, [17, 64], "cave", "vault")
      // For one whose partner has left them beyond the moat.
      .wayOut("vaultStairs", [8, 40], "cave", "vault")
      .wayOut("vaultStairs", [21, 4], "cave", "vault")
  );
}
