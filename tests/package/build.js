/** @file Finds the build that is under test. */

import { realpathSync } from "node:fs";
import { join } from "node:path";
import { BINARY } from "../support/daemon.js";

export const BUILD_FOLDER = join(realpathSync(BINARY), "../..");
