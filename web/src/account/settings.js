// @ts-check
/** @file The settings of the game and of the account, in a dialog over the game. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../text/words.js";
import { FIELDS, Form } from "../ui/form.js";
import { html, takeFocus } from "../ui/html.js";
import { Dialog, LinkButton } from "../ui/parts.js";
import { call } from "./api.js";
import { saveData } from "./download.js";
import { Ignored } from "./ignored.js";
import { KeySettings } from "./key-settings.js";
import { isStaff } from "./permissions.js";
import { PresentationSettings } from "./presentation.js";
import { RecoveryCode } from "./recovery-code.js";
import { SenseSettings } from "./sense-settings.js";

/** @import { Account } from "./api.js" */
/** @import { MessageKey } from "../text/words.js" */

const CURRENT_PASSWORD = { ...FIELDS.password, label: "field.currentPassword" };

/** By their routes under /api/account/. */
const CHANGES = {
  password: [CURRENT_PASSWORD, FIELDS.newPassword],
  email: [{ ...FIELDS.email, hint: "hint.removeEmail", required: false }, CURRENT_PASSWORD],
  "recovery-code": [CURRENT_PASSWORD],
  export: [CURRENT_PASSWORD],
  delete: [CURRENT_PASSWORD],
};

/** The pages that are no form. */
const PAGES = { senses: SenseSettings, presentation: PresentationSettings, keys: KeySettings, ignored: Ignored };

/** @typedef {keyof typeof CHANGES} Change */
/** @typedef {keyof typeof PAGES} PageName */

/** @type {(account: Account) => string} */
const emailWords = ({ email, email_confirmed }) =>
  email
    ? t(email_confirmed ? "settings.emailConfirmed" : "settings.emailUnconfirmed", { email })
    : t("settings.noEmail");

/**
 * @param {object} props
 * @param {Account} props.account
 * @param {boolean} props.mail
 * @param {(farewell: MessageKey) => void} props.onLeave
 * @param {() => void} props.onClose
 */
export function Settings({ account: atLogIn, mail, onLeave, onClose }) {
  const [account, setAccount] = useState(atLogIn);
  const [change, setChange] = useState(/** @type {Change | undefined} */ (undefined));
  const [page, setPage] = useState(/** @type {PageName | undefined} */ (undefined));
  const [news, setNews] = useState("");
  const [code, setCode] = useState("");
  // The address may have been confirmed in another tab.
  useEffect(() => void call("/api/me").then(setAccount, (error) => setNews(error.message)), []);

  /** @type {Record<Change, (answer: Required<Account> & Parameters<typeof saveData>[0]) => void>} */
  const after = {
    password: () => setNews(t("settings.password.done")),
    email: (answer) => {
      setAccount(answer);
      setNews(t(answer.email && !answer.email_confirmed ? "settings.email.done" : "settings.saved"));
    },
    "recovery-code": (answer) => setCode(answer.recovery_code),
    export: (data) => {
      saveData(data);
      setNews(t("settings.export.done"));
    },
    delete: () => onLeave("farewell.deleted"),
  };

  function body() {
    if (code) return html`<${RecoveryCode} code=${code} onDone=${() => setCode("")} />`;
    const back = html`<nav>
      <${LinkButton} onClick=${() => (setChange(undefined), setPage(undefined))}>${t("back")}<//>
    </nav>`;
    if (page) return html`<${PAGES[page]} account=${account} />${back}`;
    if (change) {
      const submit = async (/** @type {object} */ values) => {
        after[change](await call(`/api/account/${change}`, values));
        setChange(undefined);
      };
      return html`<p>${t(`settings.${change}.explain`)}</p>
        <${Form}
          fields=${CHANGES[change]}
          owner=${account.name}
          action="settings.${change}"
          isFinal=${change === "delete"}
          onSubmit=${submit}
        />
        ${back}`;
    }
    const hasEmail = mail || Boolean(account.email);
    const changes = /** @type {Change[]} */ (Object.keys(CHANGES)).filter((name) => name !== "email" || hasEmail);
    const pages = /** @type {PageName[]} */ (Object.keys(PAGES));
    const choose = (/** @type {Change} */ name) => (setNews(""), setChange(name));
    const logOut = () => call("/api/logout", {}).then(() => onLeave("farewell.loggedOut"));
    return html`<p>${t("settings.who", { name: account.name })} ${hasEmail && emailWords(account)}</p>
      ${news && html`<p class="news" role="status">${news}</p>`}
      ${pages.map(
        (name, index) =>
          html`<button
            class="choice"
            autofocus=${!index}
            ref=${index ? undefined : takeFocus}
            onClick=${() => setPage(name)}
          >
            ${t(`${name}.title`)}
          </button>`,
      )}
      ${changes.map(
        (name) =>
          html`<button class="choice" name=${name} onClick=${() => choose(name)}>${t(`settings.${name}`)}</button>`,
      )}
      <${Form} fields=${[]} action="settings.logOut" onSubmit=${logOut} />
      ${isStaff(account) && html`<a class="link" href="/admin" target="_blank">${t("settings.panel")}</a>`}`;
  }

  return html`<${Dialog} title=${t(`${page ?? "settings"}.title`)} onClose=${onClose}>${body()}<//>`;
}
