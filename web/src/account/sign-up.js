// @ts-check
/** @file The sign-up form; or, before anything is filled in, why this visitor cannot sign up. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../text/words.js";
import { FIELDS, Form } from "../ui/form.js";
import { html } from "../ui/html.js";
import { call } from "./api.js";
import { LookPicker, lookByKeys, randomLook } from "./look-picker.js";

/** @import { Account, Info } from "./api.js" */
/** @typedef {"open" | "invited" | "uninvited" | "lapsed" | "closed"} Welcome */

/** @type {Record<string, Welcome | undefined>} */
const AFTER_REFUSAL = { registration_closed: "closed", invitation_needed: "uninvited", bad_token: "lapsed" };

const invitationInAddress = () => (location.pathname === "/invite" ? location.hash.slice(1) : "");

/** The token of the invitation that led here, or nothing. It outlasts the address, which moving between pages clears. */
export function useInvitation() {
  const [invitation, setInvitation] = useState(invitationInAddress);
  useEffect(() => {
    // Opening a second link in this tab loads nothing.
    const follow = () => setInvitation(invitationInAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return invitation;
}

/** @type {(info: Info, invitation: string) => Welcome} */
const expectedWelcome = ({ registration }, invitation) =>
  registration !== "invitation" ? registration : invitation ? "invited" : "uninvited";

/**
 * @param {object} props
 * @param {Info} props.info
 * @param {import("../net/catalogue.js").Looks} props.looks
 * @param {string} props.invitation Its token, or nothing.
 * @param {(account: Account) => void} props.onAccount
 */
export function SignUpForm({ info, looks, invitation, onAccount }) {
  const [look, setLook] = useState(() => randomLook(looks));
  const [refused, setRefused] = useState(/** @type {Welcome | undefined} */ (undefined));
  useEffect(() => {
    setRefused(undefined);
    if (invitation) call("/api/register/check", { invitation }).catch(({ code }) => setRefused(AFTER_REFUSAL[code]));
  }, [invitation]);

  const welcome = refused ?? expectedWelcome(info, invitation);
  if (welcome !== "open" && welcome !== "invited")
    return html`<p class="warning" role="status">${t(`signUp.${welcome}`)}</p>`;

  const fields = [
    FIELDS.name,
    { ...FIELDS.newPassword, name: "password", label: "field.password" },
    // An address is of no use to a server that cannot write to it.
    ...(info.mail ? [{ ...FIELDS.email, label: "field.optionalEmail", hint: "hint.email", required: false }] : []),
  ];
  /** @param {Record<string, string>} values */
  async function register({ email, ...values }) {
    const more = { email: email?.trim() || undefined, look: lookByKeys(looks, look), invitation };
    await call("/api/register", { ...values, ...more }).then(onAccount, (error) => {
      if (!AFTER_REFUSAL[error.code]) throw error;
      setRefused(AFTER_REFUSAL[error.code]);
    });
  }
  return html`${welcome === "invited" && html`<p class="news invited" role="status">${t("signUp.invited")}</p>`}
    <${Form} fields=${fields} action="signUp.action" onSubmit=${register}>
      <${LookPicker} looks=${looks} look=${look} onChange=${setLook} />
    <//>`;
}
