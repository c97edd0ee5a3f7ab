/** @file A reset link is worth no more than the power of the admin who issued it. */

import { after, test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { blockWrites } from "../support/database.js";
import { createVisitor, refused, succeeds } from "../support/http.js";
import { act } from "../support/moderation.js";
import { seedVisitors } from "../support/staff.js";

const daemon = await startDaemon();
after(() => daemon.stop());
const seedAdmin = (name) => seedVisitors(daemon, [{ name, role: "admin" }])[0];
const owner = seedAdmin("Owner");

const issue = async (staff, player) => (await succeeds(act(staff, "reset-link", player))).link.split("#")[1];
const check = (token) => createVisitor(daemon).post("/api/reset/name", { token });
const use = (token) => createVisitor(daemon).post("/api/reset", { token, new_password: "quiet harbour lamp" });

const DOWNFALLS = {
  demoted: (admin) => act(owner, "role", admin, { role: "moderator" }),
  banned: (admin) => act(owner, "ban", admin, { reason: "Rogue" }),
  "given a new password": async (admin) => use(await issue(owner, admin)),
};

for (const [downfall, bringAbout] of Object.entries(DOWNFALLS))
  test(`an admin's links, and no others, are void once they are ${downfall}`, async () => {
    const rogue = seedAdmin(downfall);
    const [theirs, other] = [await issue(rogue, owner), await issue(owner, owner)];
    await succeeds(check(theirs));
    await succeeds(bringAbout(rogue));
    await refused(check(theirs), "bad_token");
    await succeeds(check(other));
  });

test("a link that is voided while its new password is being hashed sets nothing", async () => {
  const [rogue, victim] = ["Hasty", "Victim"].map(seedAdmin);
  const token = await issue(rogue, victim);
  const release = await blockWrites(daemon);
  const demotion = DOWNFALLS.demoted(rogue);
  await succeeds(check(token));
  const reset = use(token);
  await succeeds(check(token));
  await release();
  await succeeds(demotion);
  await refused(reset, "bad_token");
});
