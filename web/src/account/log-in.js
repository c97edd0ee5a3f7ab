// @ts-check
/** @file The login form, which the staff's panel shares. It explains a ban, and lets the banned take their data or delete it. */

import { useState } from "preact/hooks";
import { NoticeKind } from "../net/protocol.js";
import { noticeWords, reasonWords } from "../text/notices.js";
import { t } from "../text/words.js";
import { FIELDS } from "../ui/form.js";
import { html } from "../ui/html.js";
import { LinkButton } from "../ui/parts.js";
import { ApiError, call } from "./api.js";
import { CodeForm } from "./code-form.js";
import { saveData } from "./download.js";

/** @typedef {{ reason: string, expires_ms: number | null }} Ban */
/** @typedef {Record<string, string>} Values */

/** @param {{ ban: Ban, children?: import("preact").ComponentChildren }} props */
const BanNote = ({ ban: { reason, expires_ms }, children }) =>
  html`<div class="ban-note" role="alert">
    <strong>${noticeWords({ kind: NoticeKind.BANNED, subject: "", reason, number: expires_ms ?? 0 })}</strong>
    <p>${reasonWords(reason)}</p>
    ${children}
  </div>`;

/** @typedef {"export" | "delete"} Errand What the banned can still do, by its route. */

/** @param {{ errand: Errand, login: Values, onDone: (answer: any) => void, onBack: () => void }} props */
function BannedErrand({ errand, login, onDone, onBack }) {
  const run = (/** @type {Values} */ values) => call(`/api/${errand}-banned`, { ...login, ...values }).then(onDone);
  return html`<p>
      ${errand === "delete" ? t("ban.deleteExplain", { name: login.name }) : t("settings.export.explain")}
    </p>
    <${CodeForm} fields=${[]} action="settings.${errand}" isFinal=${errand === "delete"} onSubmit=${run} />
    <${LinkButton} onClick=${onBack}>${t("back")}<//>`;
}

/**
 * @param {object} props
 * @param {(account: import("./api.js").Account) => void} props.onAccount
 * @param {Ban} [props.ban] One that has just ended the game.
 */
export function LogInForm({ onAccount, ban: firstBan }) {
  /** @typedef {{ ban?: Ban, login?: Values, errand?: Errand, news?: import("../text/words.js").MessageKey }} State */
  const [state, setState] = useState(/** @type {State} */ ({ ban: firstBan }));
  const { ban, login, errand, news } = state;

  async function logIn(/** @type {Values} */ values) {
    setState({});
    try {
      onAccount(await call("/api/login", values));
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "banned") throw error;
      setState({ ban: /** @type {Ban} */ (error.details), login: { name: values.name, password: values.password } });
    }
  }

  /** @type {Record<Errand, (answer: any) => void>} */
  const after = {
    export: (data) => {
      saveData(data);
      setState({ ban, login, news: "settings.export.done" });
    },
    delete: () => setState({ news: "farewell.deleted" }),
  };
  const choose = (/** @type {Errand | undefined} */ errand) => () => setState({ ban, login, errand });
  if (login && errand)
    return html`<${BannedErrand}
      errand=${errand}
      login=${login}
      onDone=${after[errand]}
      onBack=${choose(undefined)}
    />`;
  const offer =
    login &&
    html`<${LinkButton} onClick=${choose("export")}>${t("settings.export")}<//>
      <${LinkButton} onClick=${choose("delete")}>${t("ban.delete")}<//>`;
  return html`${news && html`<p class="news" role="status">${t(news)}</p>`}
    ${ban && html`<${BanNote} ban=${ban}>${offer}<//>`}
    <${CodeForm} fields=${[FIELDS.name, FIELDS.password]} action="logIn.action" onSubmit=${logIn} />`;
}
