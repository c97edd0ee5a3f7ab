// @ts-check
/** @file The login form, which the staff's panel shares. It explains a ban, and lets the banned delete their account. */

import { useState } from "preact/hooks";
import { NoticeKind } from "../net/protocol.js";
import { noticeWords, reasonWords } from "../text/notices.js";
import { t } from "../text/words.js";
import { FIELDS } from "../ui/form.js";
import { html } from "../ui/html.js";
import { LinkButton } from "../ui/parts.js";
import { ApiError, call } from "./api.js";
import { CodeForm } from "./code-form.js";

/** @typedef {{ reason: string, expires_ms: number | null }} Ban */
/** @typedef {Record<string, string>} Values */

/** @param {{ ban: Ban, children?: import("preact").ComponentChildren }} props */
const BanNote = ({ ban: { reason, expires_ms }, children }) =>
  html`<div class="ban-note" role="alert">
    <strong>${noticeWords({ kind: NoticeKind.BANNED, subject: "", reason, number: expires_ms ?? 0 })}</strong>
    <p>${reasonWords(reason)}</p>
    ${children}
  </div>`;

/** @param {{ login: Values, onDeleted: () => void, onBack: () => void }} props */
function DeleteBanned({ login, onDeleted, onBack }) {
  const remove = (/** @type {Values} */ values) => call("/api/delete-banned", { ...login, ...values }).then(onDeleted);
  return html`<p>${t("ban.deleteExplain", { name: login.name })}</p>
    <${CodeForm} fields=${[]} action="settings.delete" isFinal onSubmit=${remove} />
    <${LinkButton} onClick=${onBack}>${t("back")}<//>`;
}

/**
 * @param {object} props
 * @param {(account: import("./api.js").Account) => void} props.onAccount
 * @param {Ban} [props.ban] One that has just ended the game.
 */
export function LogInForm({ onAccount, ban: firstBan }) {
  /** @typedef {{ ban?: Ban, login?: Values, isDeleting?: boolean, isDeleted?: boolean }} State */
  const [state, setState] = useState(/** @type {State} */ ({ ban: firstBan }));
  const { ban, login, isDeleting, isDeleted } = state;

  async function logIn(/** @type {Values} */ values) {
    setState({});
    try {
      onAccount(await call("/api/login", values));
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "banned") throw error;
      setState({ ban: /** @type {Ban} */ (error.details), login: { name: values.name, password: values.password } });
    }
  }

  const setDeleting = (/** @type {boolean} */ isDeleting) => () => setState({ ...state, isDeleting });
  if (login && isDeleting) {
    const onDeleted = () => setState({ isDeleted: true });
    return html`<${DeleteBanned} login=${login} onDeleted=${onDeleted} onBack=${setDeleting(false)} />`;
  }
  const offer = login && html`<${LinkButton} onClick=${setDeleting(true)}>${t("ban.delete")}<//>`;
  return html`${isDeleted && html`<p class="news" role="status">${t("farewell.deleted")}</p>`}
    ${ban && html`<${BanNote} ban=${ban}>${offer}<//>`}
    <${CodeForm} fields=${[FIELDS.name, FIELDS.password]} action="logIn.action" onSubmit=${logIn} />`;
}
