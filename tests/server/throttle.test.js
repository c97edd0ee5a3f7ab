import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { guessCode } from "../support/addresses.js";
import { startDaemon } from "../support/daemon.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";

const PROXY = "127.0.1.1";
// Nothing here confirms an address, so nothing is ever sent to this mail server.
const daemon = await startDaemon({
  args: ["--trusted-proxy", "127.0.1.0/24,10.0.0.1", "--smtp-url", "smtp://127.0.0.1:1", "--smtp-from", "a@b.test"],
});
after(() => daemon.stop());

const at = (from) => createVisitor(daemon, { from });
const forwarded = (trail, from = PROXY) => createVisitor(daemon, { from, headers: { "x-forwarded-for": trail } });
const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const countOf = (code, answers) => answers.filter((answer) => answer.code === code).length;

test("a classroom behind one address signs up at once, then logs in at once", async () => {
  const name = (index) => `Pupil ${index + 20}`;
  await times(40, (index) => signUp(daemon, name(index), {}, { from: "127.0.0.2" }));
  await times(40, (index) => succeeds(at("127.0.0.2").logIn(name(index))));
});

test("a guesser is stopped, and the owner still gets in, even from the guesser's address", async () => {
  const owner = await signUp(daemon, "Owner", {}, { from: "127.0.0.3" });
  await succeeds(owner.post("/api/logout"));
  const stranger = await signUp(daemon, "Stranger", {}, { from: "127.0.0.3" });
  // Spellings of the name share one count. Two guesses are hashed at a time, so one may slip past.
  const guesses = await times(30, (index) => stranger.logIn(["Owner", "OWNER ", "0wner"][index % 3], `guess ${index}`));
  assert.ok(countOf("wrong_login", guesses) <= 11);
  const { status, headers, json } = await refused(stranger.logIn("Owner"), "too_many");
  assert.deepEqual([status, Number(headers["retry-after"])], [429, json.error.retry_after_s]);

  await succeeds(owner.logIn("Owner"));
  await succeeds(at("127.0.0.4").logIn("Owner"));
  await succeeds(stranger.logIn("Stranger"));
  const { recovery_code } = owner.account;
  await succeeds(at("127.0.0.3").post("/api/recover", { name: "Owner", recovery_code, new_password: PASSWORD }));
});

test("a stolen session cannot be used to guess the password", async () => {
  const thief = await signUp(daemon, "Robbed");
  const guesses = await times(14, (index) => thief.post("/api/account/delete", { password: `guess ${index}` }));
  assert.ok(countOf("too_many", guesses) >= 3);
  await succeeds(at("127.0.0.1").logIn("Robbed"));
});

test("an address that guesses at many accounts is stopped", async () => {
  const answers = [];
  for (let index = 0; index < 220; index++) answers.push(await guessCode(at("127.0.0.5"), `Target ${index}`));
  assert.equal(countOf("too_many", answers.slice(0, 200)), 0);
  assert.ok(countOf("too_many", answers) > 0);
});

test("forwarded addresses count only from a trusted proxy, and IPv6 counts by /64", async () => {
  const cases = [
    ["a client that names itself", true, (index) => forwarded(`192.0.2.${index}`, "127.0.0.6")],
    ["a client that adds to the trail", true, (index) => forwarded(`192.0.2.${index}, 198.51.100.7, 10.0.0.1`)],
    ["the same, on two lines", true, (index) => forwarded([`192.0.2.${index}`, `198.51.100.7:${index + 1000}`])],
    ["one IPv6 subscriber", true, (index) => forwarded(`2001:db8:0:1:${index}::1`)],
    ["nonsense", true, (index) => forwarded(`192.0.2.${index}, unknown`)],
    ["many clients", false, (index) => forwarded(`192.0.2.${index}, 10.0.0.1`)],
    ["many IPv6 subscribers", false, (index) => forwarded(`[2001:db8:0:${index}::1]:443`)],
  ];
  for (const [who, isOne, visitor] of cases) {
    for (let index = 0; index < 10; index++) await refused(guessCode(visitor(index), who), "wrong_recovery_code");
    assert.equal((await guessCode(visitor(10), who)).code, isOne ? "too_many" : "wrong_recovery_code", who);
  }
});

test("asking for reset mails is limited by address", async () => {
  const forgot = (from) => at(from).post("/api/forgot", { email: "nobody@tilehold.test" });
  await times(60, () => succeeds(forgot("127.0.0.7")));
  await refused(forgot("127.0.0.7"), "too_many");
  await succeeds(forgot("127.0.0.8"));
});

test("a flood of requests is refused, and others are served", async () => {
  let served = 0;
  while (!countOf("too_many", await times(100, () => at("127.0.0.9").get("/api/info")))) {
    served += 100;
    assert.ok(served < 10_000);
  }
  assert.ok(served >= 1000);
  await succeeds(at("127.0.0.10").get("/api/info"));
});

test("a flood of logins fits a small server, holds up nobody, and is dropped at shutdown", async () => {
  const own = await startDaemon();
  const player = await signUp(own, "Player");
  await signUp(own, "Flooder");
  let hashed = 0;
  const flood = Array.from({ length: 260 }, async () => {
    const answer = await createVisitor(own, { from: "127.0.0.2" }).logIn("Flooder");
    hashed += answer.status === 200;
    return answer;
  });
  await Promise.any(flood.map((answer) => refused(answer, "busy")));

  assert.equal(await player.whoAmI(), "Player");
  await succeeds(player.logIn("Player"));
  assert.ok(hashed < 150, "the player waited behind the flood");
  const peakKib = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${own.pid}/status`, "utf8"))[1];
  assert.ok(peakKib < 400 * 1024, `the flood took ${peakKib} KiB`);
  await Promise.all([own.stop(), Promise.allSettled(flood)]);
  assert.ok(hashed < 200, "shutdown waited for the flood");
});
