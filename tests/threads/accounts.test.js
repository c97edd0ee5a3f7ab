import assert from "node:assert/strict";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { startSmtp, tokenOf } from "../support/smtp.js";

test("the loop, the pools, the mailer and the store work at once, and stop with requests in hand", async (t) => {
  const smtp = await startSmtp();
  t.after(() => smtp.stop());
  const daemon = await startDaemon({ env: smtp.env });

  async function live(name) {
    const email = `${name}@tilehold.test`;
    const nextToken = async () => tokenOf((await smtp.nextMail(email)).links[0]);
    const player = await signUp(daemon, name, { email });
    await succeeds(player.post("/api/confirm-email", { token: await nextToken() }));
    await Promise.all([
      succeeds(player.post("/api/forgot", { email })),
      succeeds(player.get("/api/info")),
      refused(createVisitor(daemon).logIn(name, "a guess"), "wrong_login"),
    ]);
    await succeeds(player.post("/api/reset", { token: await nextToken(), new_password: PASSWORD }));
    assert.equal(await player.whoAmI(), name);
    await succeeds(player.post("/api/logout"));
  }
  await Promise.all(["Ada", "Bea", "Cyd", "Dov"].map(live));

  const logins = Array.from({ length: 12 }, () => createVisitor(daemon).logIn("Ada"));
  await Promise.any(logins);
  await Promise.all([daemon.stop(), Promise.allSettled(logins)]);
});
