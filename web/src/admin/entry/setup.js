// @ts-check
/** @file Where the link that a new server prints leads: its holder signs up or logs in, and becomes the first admin. */

import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../../account/api.js";
import { Front } from "../../account/front.js";
import { LogInForm } from "../../account/log-in.js";
import { LookPicker, lookByKeys, randomLook } from "../../account/look-picker.js";
import { RecoveryCode } from "../../account/recovery-code.js";
import { FIELDS, Form } from "../../ui/form.js";
import { html } from "../../ui/html.js";
import { LinkButton } from "../../ui/parts.js";
import { hrefOf, replace, useHash } from "../route.js";
import { t } from "../words.js";

/** @import { Account, Info } from "../../account/api.js" */
/** @import { Looks } from "../../net/catalogue.js" */
/** @typedef {(account: Account) => Promise<void>} OnAccount */

/** @returns {[string | undefined, () => void]} The token, which is taken out of the address, and a way to forget it. */
export function useSetupToken() {
  const [token, setToken] = useState(/** @type {string | undefined} */ (undefined));
  const offered = /^#setup=(.+)/.exec(useHash())?.[1];
  useLayoutEffect(() => {
    if (!offered) return;
    setToken(offered);
    replace("#");
  }, [offered]);
  return [token, () => setToken(undefined)];
}

/** @param {{ looks: Looks, token: string, onAccount: OnAccount }} props The token lets it in, even if registration is closed. */
function SignUpForm({ looks, token, onAccount }) {
  const [look, setLook] = useState(() => randomLook(looks));
  const fields = [FIELDS.name, { ...FIELDS.newPassword, name: "password", label: "field.password" }];
  const register = (/** @type {object} */ values) =>
    call("/api/register", { ...values, look: lookByKeys(looks, look), invitation: token }).then(onAccount);
  return html`<${Form} fields=${fields} action="setup.signUp" onSubmit=${register}>
    <${LookPicker} looks=${looks} look=${look} onChange=${setLook} />
  <//>`;
}

/** @param {{ info: Info, looks: Looks, token: string, onAccount: OnAccount }} props */
function Identify({ info, looks, token, onAccount }) {
  const [isNew, setNew] = useState(true);
  return html`<${Front} title=${info.title} heading=${t("setup.title")} wide=${isNew}>
    <p class="lead">${t("setup.explain")}</p>
    <${isNew ? SignUpForm : LogInForm} looks=${looks} token=${token} onAccount=${onAccount} />
    <nav><${LinkButton} onClick=${() => setNew(!isNew)}>${t(isNew ? "signUp.toLogIn" : "logIn.toSignUp")}<//></nav>
  <//>`;
}

/** @param {import("./visitor.js").Visitor & { token: string, onDone: () => void }} props */
export function Setup({ info, catalogue, me, refresh, logOut, token, onDone }) {
  const [recoveryCode, setRecoveryCode] = useState(/** @type {string | undefined} */ (undefined));
  const [failure, setFailure] = useState(
    /** @type {import("../../account/api.js").ApiError | undefined} */ (undefined),
  );
  const [isAdmin, setAdmin] = useState(false);

  async function claim() {
    await call("/api/admin/setup", { token }).then(() => setAdmin(true), setFailure);
    await refresh();
  }

  /** @type {OnAccount} */
  async function adopt({ recovery_code }) {
    setRecoveryCode(recovery_code);
    await claim();
  }

  /** @param {string} href */
  function enter(href) {
    replace(href);
    onDone();
  }

  /** @type {(heading: import("../words.js").MessageKey, contents: unknown) => unknown} */
  const card = (heading, contents) => html`<${Front} title=${info.title} heading=${t(heading)}>${contents}<//>`;

  if (recoveryCode) {
    return card(
      "recoveryCode.title",
      html`<${RecoveryCode} code=${recoveryCode} onDone=${() => setRecoveryCode(undefined)} />`,
    );
  }
  if (!me) return html`<${Identify} info=${info} looks=${catalogue.looks} token=${token} onAccount=${adopt} />`;
  if (isAdmin) {
    return card(
      "setup.done",
      html`<p>${t("setup.secure")}</p>
        <button class="primary" onClick=${() => enter(hrefOf("account"))}>${t("factor.add")}</button>
        <nav><${LinkButton} onClick=${onDone}>${t("setup.later")}<//></nav>`,
    );
  }
  if (failure?.code === "bad_token") {
    return card(
      "setup.title",
      html`<p class="error" role="alert">${t("setup.spent")}</p>
        <button class="primary" onClick=${onDone}>${t("confirm.action")}</button>`,
    );
  }
  return card(
    "setup.title",
    html`<p>${t("setup.whom", { name: me.name })}</p>
      ${failure && html`<p class="error" role="alert">${failure.message}</p>`}
      <${Form} fields=${[]} action="setup.claim" onSubmit=${claim} />
      <nav><${LinkButton} onClick=${() => logOut().catch(setFailure)}>${t("setup.another")}<//></nav>`,
  );
}
