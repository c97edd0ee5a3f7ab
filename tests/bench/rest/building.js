/** @file Builders' routes, over a version and a draft that each hold a copy of every document of the pack. */

import { join } from "node:path";
import { scratchFolder } from "../../support/daemon.js";
import { amended, draftOf } from "../../support/drafts.js";
import { succeeds } from "../../support/http.js";
import { limit } from "../../support/limits.js";
import { drawSheet } from "../../support/sheets.js";
import { seedVisitors } from "../../support/staff.js";
import { addressOf } from "../members.js";
import { running } from "./subcommands.js";
import { timeCases, timeOnce } from "./timing.js";

const BUILDERS = 10;
const ITEM = "items/arena:ware0";
const ZONE = "arena:wilds0";
const MAP = `maps/${ZONE}`;

/** Resolves to the median milliseconds for each. */
export async function timeBuilding(daemon, random) {
  const accounts = Array.from({ length: BUILDERS }, (_, i) => ({ name: `Builder ${i}`, from: addressOf(5000 + i) }));
  const drafts = seedVisitors(
    daemon,
    accounts.map((account) => ({ ...account, role: "builder" })),
  ).map(draftOf);
  let turn = 0;
  /** They take turns, so that no throttle is met. */
  const draft = () => drafts[turn++ % BUILDERS];

  /** With its keys in another order, a document differs but means the same. */
  async function editEverything() {
    const changes = [];
    for (const { name } of (await draft().index()).documents) {
      const { revision, value } = await draft().read(name);
      const [first, ...rest] = Object.entries(value);
      changes.push({ name, revision, value: Object.fromEntries([...rest, first]) });
    }
    const most = limit("Changes in one save");
    return timeOnce(async () => {
      while (changes.length) await succeeds(draft().post("save", { changes: changes.splice(0, most) }));
    });
  }
  const whole = async () => ({ draft: (await draft().index()).draft });
  const saveMs = await editEverything();
  const seen = await whole();
  const publishMs = await timeOnce(() => succeeds(draft().post("publish", seen)));
  await editEverything();

  const getting = (route, fields) => () => () => succeeds(draft().get(route, fields));
  const posting = (route, makeFields) => async () => {
    const fields = await makeFields();
    return () => succeeds(draft().post(route, fields));
  };
  const saving = (name, keys) =>
    posting("save", async () => {
      const { revision, value } = await draft().read(name);
      return { changes: [{ name, revision, value: { ...value, ...keys() } }] };
    });
  const renamed = () => ({ name: `Ware ${random(1e9)}` });
  const edited = async () => ({ name: ITEM, revision: (await draft().write({ [ITEM]: amended(renamed()) }))[ITEM] });
  const ms = await timeCases({
    "GET /api/build/index (all edited)": getting("index"),
    "GET /api/build/document (an item)": getting("document", { name: ITEM }),
    "GET /api/build/document (a map)": getting("document", { name: MAP }),
    "GET /api/build/document (a map's file)": getting("document", { name: MAP, beneath: 1 }),
    "POST /api/build/save (an item)": saving(ITEM, renamed),
    "POST /api/build/save (a map)": saving(MAP, () => ({ nextobjectid: 1e6 + random(1e6) })),
    "POST /api/build/settle": posting("settle", async () => ({ ...(await edited()), keep: "mine" })),
    "POST /api/build/discard": posting("discard", edited),
    "POST /api/build/check": posting("check", () => ({})),
    "POST /api/build/publish (an item)": posting("publish", () => edited().then(whole)),
    "POST /api/build/restore": posting("restore", () => ({ version: 1 + (turn % 2) })),
    "POST /api/build/playtest": () => () => succeeds(drafts[0].post("playtest", { zone: ZONE })),
    async "POST /api/build/doubles"() {
      const { playtest } = await succeeds(drafts[1].post("playtest", { zone: ZONE }));
      return () => succeeds(drafts[1].post("doubles", { playtest, x: 0, y: 0 }));
    },
    "GET /api/build/versions (some)": getting("versions"),
    "GET /api/build/cells (an edited map)": getting("cells", { zone: ZONE }),
    "GET /api/build/export (an edited map)": getting("export", { zone: ZONE }),
    async "POST /api/build/import"() {
      const { bytes } = await draft().get("export", { zone: ZONE });
      const { revision } = await draft().read("maps/built:copy");
      return () => succeeds(draft().import({ zone: "built:copy", revision }, bytes));
    },
    "POST /api/build/upload"() {
      const [name, sheet] = [`files/${random(1e9)}.png`, drawSheet({ seed: random(1e9) })];
      return () => succeeds(draft().upload(name, "", sheet));
    },
    "tilehold pack export": () =>
      running(["pack", "export", join(scratchFolder(), "built.zip"), "--state", daemon.state]),
  });
  return { ...ms, "POST /api/build/save (everything)": saveMs, "POST /api/build/publish (everything)": publishMs };
}
