import { test } from "node:test";
import { chaseThroughPortals } from "../support/portal-chase.js";

test("players are chased through a portal 1,000 times", chaseThroughPortals);
