// @ts-check
/** @file The pages that come before the game. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../text/words.js";
import { FIELDS, Form } from "../ui/form.js";
import { html } from "../ui/html.js";
import { LinkButton } from "../ui/parts.js";
import { call } from "./api.js";
import { CodeForm } from "./code-form.js";
import { LogInForm } from "./log-in.js";
import { SignUpForm } from "./sign-up.js";

/**
 * @typedef {keyof typeof PAGES} PageName
 * @typedef {object} PageProps
 * @property {import("./api.js").Info} info
 * @property {import("../net/catalogue.js").Looks} looks
 * @property {string} token From a mailed link.
 * @property {string} invitation The token of the one that led here, or nothing.
 * @property {import("./log-in.js").Ban} [ban] One that has just ended the game.
 * @property {(page: PageName) => void} go
 * @property {(account: import("./api.js").Account) => void} onAccount
 * @property {() => void} onDone Leaves a mailed link's page.
 * @typedef {Record<string, string>} Values
 */

/** @type {(go: PageProps["go"], links: Partial<Record<PageName, import("../text/words.js").MessageKey>>) => unknown} */
const linksTo = (go, links) =>
  html`<nav>
    ${Object.entries(links).map(
      ([page, label]) => html`<${LinkButton} onClick=${() => go(/** @type {PageName} */ (page))}>${t(label)}<//>`,
    )}
  </nav>`;

/** @param {PageProps} props */
const SignUp = (props) => html`<${SignUpForm} ...${props} />${linksTo(props.go, { logIn: "signUp.toLogIn" })}`;

/** @param {PageProps} props */
function LogIn({ info, ban, go, onAccount }) {
  return html`<${LogInForm} ban=${ban} onAccount=${onAccount} />
    ${linksTo(go, { signUp: "logIn.toSignUp", [info.mail ? "forgot" : "recover"]: "logIn.toForgot" })}`;
}

/** @param {PageProps} props */
function Forgot({ go }) {
  const [sent, setSent] = useState(false);
  const ask = (/** @type {Values} */ values) => call("/api/forgot", values).then(() => setSent(true));
  return html`${
    sent
      ? html`<p role="status">${t("forgot.sent")}</p>`
      : html`<${Form} fields=${[FIELDS.email]} action="forgot.action" onSubmit=${ask} />`
  }
  ${linksTo(go, { recover: "forgot.toRecover", logIn: "back" })}`;
}

/** @param {PageProps} props */
function Recover({ go, onAccount }) {
  const fields = [FIELDS.name, { ...FIELDS.recoveryCode, hint: "hint.recoveryCode" }, FIELDS.newPassword];
  const recover = (/** @type {Values} */ values) => call("/api/recover", values).then(onAccount);
  return html`<${CodeForm} fields=${fields} action="reset.action" onSubmit=${recover} />
    ${linksTo(go, { logIn: "back" })}`;
}

/** @param {PageProps} props */
function Reset({ info, token, go, onAccount }) {
  const [link, setLink] = useState(/** @type {{ name?: string, fault?: string }} */ ({}));
  useEffect(() => {
    call("/api/reset/name", { token }).then(setLink, (error) => setLink({ fault: error.message }));
  }, [token]);
  const { name, fault } = link;
  if (fault) {
    return html`<p class="error" role="alert">${fault}</p>
      ${linksTo(go, { ...(info.mail && { forgot: "reset.toForgot" }), logIn: "back" })}`;
  }
  if (!name) return html`<p role="status">${t("loading")}</p>`;
  const reset = (/** @type {Values} */ values) => call("/api/reset", { ...values, token }).then(onAccount);
  return html`<p>${t("reset.whose", { name })}</p>
    <${CodeForm} fields=${[FIELDS.newPassword]} owner=${name} action="reset.action" onSubmit=${reset} />
    ${linksTo(go, { logIn: "back" })}`;
}

/** @param {PageProps} props */
function Confirm({ token, onDone }) {
  const [outcome, setOutcome] = useState(t("confirm.waiting"));
  useEffect(() => {
    call("/api/confirm-email", { token }).then(
      () => setOutcome(t("confirm.done")),
      (error) => setOutcome(error.message),
    );
  }, [token]);
  return html`<p role="status">${outcome}</p>
    <button class="primary" onClick=${onDone}>${t("confirm.action")}</button>`;
}

export const PAGES = { signUp: SignUp, logIn: LogIn, forgot: Forgot, recover: Recover, reset: Reset, confirm: Confirm };
