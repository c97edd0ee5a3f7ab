// @ts-check
/**
 * @file Fails, and says why, unless every port of a range can be listened at on loopback.
 * Usage: node scripts/lib/try-ports.js FIRST LAST
 */

import { once } from "node:events";
import { createServer } from "node:net";

const [first, last] = process.argv.slice(2).map(Number);

for (let port = first; port <= last; port++) {
  const server = createServer();
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    server.close();
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    console.log(code === "EADDRINUSE" ? `Port ${port} is taken.` : `Port ${port} cannot be used (${code}).`);
    process.exit(1);
  }
}
