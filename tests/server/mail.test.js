import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { eventually, logged } from "../support/eventually.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";
import { SENDER, startSmtp, tokenOf } from "../support/smtp.js";

const NEW_PASSWORD = "quiet harbour evening";
const LOGIN = { user: "postmaster", password: "p@ss: wörd" };
const smtp = await startSmtp();
const daemon = await startDaemon({ env: smtp.env });
after(() => Promise.all([daemon.stop(), smtp.stop()]));

const post = (...request) => createVisitor(daemon).post(...request);
const nextToken = async (email) => tokenOf((await smtp.nextMail(email)).links[0]);
const forgot = (email, headers) => succeeds(post("/api/forgot", { email }, headers));
const reset = (token) => post("/api/reset", { token, new_password: NEW_PASSWORD });
const changeEmail = (player, email) => player.post("/api/account/email", { password: PASSWORD, email });

async function signUpConfirmed(name, email) {
  const player = await signUp(daemon, name, { email });
  await succeeds(post("/api/confirm-email", { token: await nextToken(email) }));
  return player;
}

/** Addresses are looked up in order, so once a later mail is here and the outbox is empty, no earlier one is to come. */
let markers = 0;
async function assertNoMailIsComing() {
  const email = `marker${++markers}@tilehold.test`;
  sql(daemon, `INSERT INTO account (name, look, email, email_confirmed) VALUES ('Marker', '{}', '${email}', TRUE)`);
  await forgot(email);
  await smtp.nextMail(email);
  await eventually(() => sql(daemon, "SELECT count(*) FROM outbox") === "0");
  assert.deepEqual(smtp.unread, []);
}

/** Signs up on a daemon of its own that mails through `server`, and passes that daemon to `check`. */
async function mailThrough(serverOptions, env, check) {
  const server = await startSmtp(serverOptions);
  const own = await startDaemon({ env: { ...server.env, ...env } });
  try {
    await signUp(own, "Ada", { email: "ada@tilehold.test" });
    await check(server, own);
  } finally {
    await Promise.all([own.stop(), server.stop()]);
  }
}

test("a player confirms an address, then resets a password through it", async () => {
  const email = "Olga@tilehold.test";
  const olga = await signUp(daemon, "Ольга", { email });
  assert.equal((await succeeds(olga.get("/api/info"))).mail, true);
  const { sender, recipients, headers, text, links } = await smtp.nextMail(email);
  assert.deepEqual([sender, recipients, headers.from, headers.to], [SENDER, [email], SENDER, email]);
  assert.ok(Date.parse(headers.date) && headers["message-id"] && text.includes("Ольга"));
  assert.ok(links[0].startsWith(`${daemon.url}/confirm#`));

  const token = tokenOf(links[0]);
  await refused(reset(token), "bad_token");
  await succeeds(post("/api/confirm-email", { token }));
  await refused(post("/api/confirm-email", { token }), "bad_token");
  assert.equal((await succeeds(olga.get("/api/me"))).email_confirmed, true);

  await forgot(" olga@TILEHOLD.test ", { host: "evil.test", "x-forwarded-host": "evil.test" });
  const [link] = (await smtp.nextMail(email)).links;
  assert.ok(link.startsWith(`${daemon.url}/reset#`));
  assert.equal(await olga.whoAmI(), "Ольга");
  await succeeds(reset(tokenOf(link)));
  await refused(reset(tokenOf(link)), "bad_token");
  assert.equal(await olga.whoAmI(), undefined);
  await succeeds(olga.logIn("Ольга", NEW_PASSWORD));
});

test("an unknown or unconfirmed address gets the same answer, and no mail", async () => {
  await signUp(daemon, "Unsure", { email: "unsure@tilehold.test" });
  await smtp.nextMail("unsure@tilehold.test");
  for (const email of ["unsure@tilehold.test", "nobody@tilehold.test"]) assert.deepEqual(await forgot(email), {});
  await assertNoMailIsComing();
});

test("a stranger can neither flood an inbox nor spoil the link in it", async () => {
  const email = "pestered@tilehold.test";
  await signUpConfirmed("Pestered", email);
  for (let i = 0; i < 10; i++) assert.deepEqual(await forgot(email), {});
  const tokens = [await nextToken(email), await nextToken(email), await nextToken(email)];
  await assertNoMailIsComing();
  await succeeds(reset(tokens[0]));
  await refused(reset(tokens[2]), "bad_token");
});

test("a family that shares an address gets one mail, with a link for each", async () => {
  const email = "family@tilehold.test";
  await signUpConfirmed("Elder", email);
  await signUpConfirmed("Younger", email);
  await forgot(email);
  const { links, text } = await smtp.nextMail(email);
  assert.match(text, /Elder\s+http\S+\s+Younger\s+http/);
  assert.equal((await succeeds(reset(tokenOf(links[1])))).name, "Younger");

  const most = limit("Accounts in one reset mail");
  sql(
    daemon,
    `INSERT INTO account (name, look, email, email_confirmed)
     SELECT 'Cousin', '{}', '${email}', TRUE FROM generate_series(1, ${most - 1})`,
  );
  await forgot(email);
  assert.equal((await smtp.nextMail(email)).links.length, most);
});

test("a new address starts unconfirmed, and links sent to earlier ones die", async () => {
  const mover = await signUpConfirmed("Mover", "old@tilehold.test");
  assert.equal((await succeeds(changeEmail(mover, "old@tilehold.test"))).email_confirmed, true);
  await forgot("old@tilehold.test");
  const oldReset = await nextToken("old@tilehold.test");
  await succeeds(changeEmail(mover, "mine@tilehold.test"));
  const oldConfirmation = await nextToken("mine@tilehold.test");

  const account = await succeeds(changeEmail(mover, "zoë@tilehold.test"));
  assert.deepEqual([account.email, account.email_confirmed], ["zoë@tilehold.test", false]);
  await refused(reset(oldReset), "bad_token");
  await refused(post("/api/confirm-email", { token: oldConfirmation }), "bad_token");
  await succeeds(post("/api/confirm-email", { token: await nextToken("zoë@tilehold.test") }));
});

test("an account cannot be used to mail strangers without end", async () => {
  const spammer = await signUp(daemon, "Spammer");
  for (let i = 0; i < 5; i++) {
    await succeeds(changeEmail(spammer, `victim${i}@tilehold.test`));
    await smtp.nextMail(`victim${i}@tilehold.test`);
  }
  await refused(changeEmail(spammer, "victim5@tilehold.test"), "too_many");
  await assertNoMailIsComing();
});

for (const tls of ["starttls", "implicit"]) {
  test(`mail goes over ${tls} TLS with a login, and links start with the public URL`, () =>
    mailThrough({ tls, login: LOGIN }, { TILEHOLD_PUBLIC_URL: "https://game.test/" }, async (server) => {
      const { encrypted, authenticated, links } = await server.nextMail("ada@tilehold.test");
      assert.deepEqual([encrypted, authenticated], [true, true]);
      assert.match(links[0], /^https:\/\/game\.test\/confirm#[\w-]{43}$/);
    }));
}

const FAILURES = [
  ["offers no TLS", { login: LOGIN }, {}, /STARTTLS not supported/, false],
  [
    "has an untrusted certificate",
    { tls: "starttls", login: LOGIN },
    { TILEHOLD_SMTP_CA_FILE: "" },
    /certificate/,
    false,
  ],
  [
    "refuses the login",
    { tls: "starttls", login: LOGIN },
    { TILEHOLD_SMTP_PASSWORD: "mistaken" },
    /Login denied.*535/,
    true,
  ],
];
for (const [what, serverOptions, env, cause, triesLogin] of FAILURES) {
  test(`a server that ${what} gets no mail, and the log says why`, () =>
    mailThrough(serverOptions, env, async (server, own) => {
      await logged(own, cause);
      await server.stop();
      assert.deepEqual([server.unread, server.loginsTried() > 0], [[], triesLogin]);
      assert.ok(!own.output().includes(LOGIN.password) && !own.output().includes("mistaken"));
    }));
}

test("a mail server that never answers holds up neither requests nor shutdown", async () => {
  const silent = createServer().listen(0, "127.0.0.1");
  await once(silent, "listening");
  const own = await startDaemon({
    env: { ...smtp.env, TILEHOLD_SMTP_URL: `smtp://127.0.0.1:${silent.address().port}` },
  });
  const [[socket], ada] = await Promise.all([
    once(silent, "connection"),
    signUp(own, "Ada", { email: "ada@tilehold.test" }),
  ]);
  await succeeds(ada.post("/api/forgot", { email: "ada@tilehold.test" }));
  await succeeds(ada.logIn("Ada"));
  assert.doesNotMatch(own.output(), /cannot send mail/);
  await own.stop();
  assert.match(own.output(), /cannot send mail.*abort/i);
  socket.destroy();
  silent.close();
});
