import assert from "node:assert/strict";
import { test } from "node:test";
import { assertThrottledAsOne, guessCode, lastAddressOf } from "../support/addresses.js";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor } from "../support/bot.js";
import { createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { ADDRESSES, HAS_IPV6, until } from "../support/network.js";
import { accountCommand } from "../support/staff.js";

const skip = !HAS_IPV6;
const arena = drawArena({ yard: ["@."] });
const forwarding = (address) => ({ "x-forwarded-for": address });

test("on IPv6 alone, a player plays, links have brackets, and a proxy can be trusted", { skip }, async (t) => {
  const daemon = await daemonFor(t, { host: "[::1]", args: [...arena, "--trusted-proxy", "::1"] });
  const ada = await signUp(daemon, "Ada", {}, { headers: { origin: daemon.url, ...forwarding("2001:DB8:0::1") } });
  await (await Bot.enter(daemon, ada.cookieHeader())).walkTo(1, 0);
  assert.equal(lastAddressOf(daemon, "Ada"), "2001:db8::1");
  assert.ok(accountCommand(daemon, "reset-link", "Ada").stdout.startsWith(`http://[::1]:${daemon.port}/reset#`));

  const spellings = ["192.0.2.1", "::ffff:192.0.2.1", "[::ffff:c000:201]:443"];
  await assertThrottledAsOne((index) => createVisitor(daemon, { headers: forwarding(spellings[index % 3]) }), "Ada");
});

test("on both at once, each IPv4 address is itself, and not one of a /64", { skip }, async (t) => {
  const daemon = await daemonFor(t, { host: "[::]", args: [...arena, "--trusted-proxy", "127.0.1.0/24"] });
  const overIpv6 = { url: `http://[::1]:${daemon.port}` };
  await assertThrottledAsOne(() => createVisitor(daemon, { from: "127.0.0.2" }), "Ada");
  for (const other of [createVisitor(daemon, { from: "127.0.0.3" }), createVisitor(overIpv6)])
    await refused(guessCode(other, "Ada"), "wrong_recovery_code");
  await refused(
    guessCode(createVisitor(daemon, { from: "127.0.1.1", headers: forwarding("127.0.0.2") }), "Ada"),
    "too_many",
  );
  await signUp(daemon, "Bo", {}, { from: "127.0.0.3" });
  assert.equal(lastAddressOf(daemon, "Bo"), "127.0.0.3");

  await until("all is printed", () => daemon.output().includes("#setup="));
  const printed = Array.from(daemon.output().matchAll(/can join at http:\/\/(\S+):\d+/g), ([, host]) => host);
  const shared = ADDRESSES.filter(({ internal, address }) => !internal && !address.startsWith("fe80:"));
  const hostsOf = (wanted) => shared.filter(({ family }) => family === wanted).map(({ address }) => address);
  assert.deepEqual(printed, [...hostsOf("IPv4"), ...hostsOf("IPv6").map((address) => `[${address}]`)].slice(0, 8));
});

test("an address as the public URL matches the Origin that browsers write", async (t) => {
  const written = "http://[2001:DB8:0:0:0:0:0:01]:8080";
  const daemon = await daemonFor(t, { args: [...arena, "--public-url", written] });
  await succeeds(createVisitor(daemon).post("/api/logout", {}, { origin: new URL(written).origin }));
});
