import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { freePort, openSite, siteAt, until } from "../support/browser.js";
import { PASSWORD } from "../support/http.js";
import { startSmtp } from "../support/smtp.js";

const EMAIL = "wren@tilehold.test";
const NEW_PASSWORD = "nine quiet lanterns";
const COLD_START_BYTES_MAX = 500_000;

test("a forgotten password is reset by mail, which logs out whoever was playing", async (t) => {
  const [smtp, port] = await Promise.all([startSmtp(), freePort()]);
  t.after(() => smtp.stop());
  const site = await openSite(t, { port, env: { ...smtp.env, TILEHOLD_PUBLIC_URL: siteAt(port) } });
  const playing = await site.open();
  await playing.signUp("Wren", EMAIL);

  const owner = await site.open(undefined, (await smtp.nextMail(EMAIL)).links[0]);
  await owner.sees("Your address is confirmed");
  await owner.press("Continue");
  await owner.press("I already have a character");
  await owner.press("Forgot password?");
  await owner.submit({ Email: EMAIL }, "Send me a link");
  await owner.sees("a link is on its way");

  const [link] = (await smtp.nextMail(EMAIL)).links;
  await owner.visit(link);
  await owner.sees(/This is for .?Wren/);
  assert.equal(await owner.page.locator("form [autocomplete=username]").inputValue(), "Wren");
  await owner.submit({ "New password": NEW_PASSWORD }, "Set password and play");
  await owner.state(({ name }) => name === "Wren");
  assert.equal(owner.page.url(), `${site.url}/`);

  await playing.sees("You have been logged out");
  await playing.submit({ Name: "Wren", Password: PASSWORD }, "Log in");
  await playing.sees("The name or the password is wrong");
  await playing.visit(link);
  await playing.sees("This link is wrong, used or out of date");
});

test("with no mail server, settings and a recovery code see an account through its life", async (t) => {
  const player = await (await openSite(t)).open();
  await player.submit({ Name: "Wren", Password: "password123" }, "Play");
  await player.sees("That password is too easy to guess", ".field:has([aria-invalid=true]:focus)");
  const firstCode = await player.signUp("Wren");

  await player.press("Settings");
  await player.press("Change password");
  await player.submit({ "Current password": PASSWORD, "New password": NEW_PASSWORD }, "Change password");
  await player.sees("Your password is changed");
  await player.press("Get a new recovery code");
  await player.submit({ "Current password": NEW_PASSWORD }, "Get a new recovery code");
  const code = await player.saveRecoveryCode();
  await player.press("Log out");

  await player.press("Forgot password?");
  const recover = (code) =>
    player.submit({ Name: "wren", "Recovery code": code, "New password": PASSWORD }, "Set password and play");
  await recover(firstCode);
  await player.sees("The name or the recovery code is wrong");
  await recover(code);
  assert.notEqual(await player.saveRecoveryCode(), code);

  await player.state();
  await player.press("Settings");
  await player.press("Delete account");
  await player.sees("Delete account", "button.danger");
  await player.submit({ "Current password": PASSWORD }, "Delete account");
  await player.sees("Your account has been deleted");
});

test("the village is under 500 KB away from a cold cache, and the chosen look lasts", async (t) => {
  const player = await (await openSite(t)).open();
  const { page } = player;
  await page.getByRole("button", { name: /Hat.: next/ }).click();
  const chosen = await page.locator(".look output").allTextContents();
  await player.signUp("Wren");
  const { bytes, isSecureContext } = await page.evaluate(() => ({
    bytes: performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0),
    isSecureContext: window.isSecureContext,
  }));
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 0 && bytes < COLD_START_BYTES_MAX, `${bytes} bytes`);
  assert.equal(isSecureContext, false);

  await page.reload();
  await player.state();
  const worn = await page.evaluate(() => {
    const { model, stage } = window.tilehold.game;
    return model.profiles
      .get(model.you)
      .look.map((option, part) => stage.catalogue.looks.parts[part].options[option].name);
  });
  assert.deepEqual(worn, chosen);
  assert.equal(await page.locator(".help").count(), 0);
});

test("an image that is damaged past its header is named in the console", async (t) => {
  const site = await openSite(t);
  site.excused = /cannot load or decode the image .*assets/;
  const player = await site.open(undefined, "about:blank");
  const damaged = readFileSync(new URL("../../sprites/people/body.png", import.meta.url));
  damaged.fill(7, damaged.indexOf("IDAT") + 4);
  const { catalogue_url } = await (await fetch(`${site.daemon.url}/api/info`)).json();
  const { looks } = await (await fetch(site.daemon.url + catalogue_url)).json();
  const { sheet } = looks.parts.flatMap(({ options }) => options).find(({ sheet }) => sheet);
  await player.page.route(site.url + sheet, (route) => route.fulfill({ body: damaged, contentType: "image/png" }));
  await player.visit(site.url);
  await until("it is reported", () => player.problems.some((problem) => site.excused.test(problem)));
});
