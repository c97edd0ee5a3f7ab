/** @file An authenticator app, played by oathtool. */

import { execFileSync } from "node:child_process";

export const CODE_STEP_MS = 30_000;

/** The code that a base32 secret gives at a time. */
export const codeAt = (secret, timeMs = Date.now()) =>
  execFileSync("oathtool", ["--totp", "-b", `--now=@${Math.floor(timeMs / 1000)}`, secret], {
    encoding: "utf8",
  }).trim();
