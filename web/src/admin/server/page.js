// @ts-check
/** @file What staff do to the whole server: announcements, and the rules for newcomers. */

import { useState } from "preact/hooks";
import { asSpan, spanWords } from "../../text/time.js";
import { Form } from "../../ui/form.js";
import { html } from "../../ui/html.js";
import { post } from "../api.js";
import { useFetch } from "../parts/fetch.js";
import { Loaded, Page, Section } from "../parts/layout.js";
import { Badge } from "../parts/marks.js";
import { Quote } from "../parts/sentence.js";
import { toast, toastFailure } from "../parts/toasts.js";
import { useSession } from "../session.js";
import { t } from "../words.js";
import { Invitations } from "./invitations.js";
import { Reload } from "./reload.js";

/** @typedef {import("../../account/api.js").Registration} Mode */
/** @typedef {{ registration: Mode, quiet_minutes: number }} Policy */
/** @typedef {{ policy: Policy, onChange?: (change: Partial<Policy>) => void }} PolicyProps */

const ANNOUNCEMENT_LENGTH_MAX = 240;
const MODE_TONES = { open: "good", invitation: "info", closed: "warn" };
const QUIET_MINUTES = [0, 10, 60, 24 * 60];
/** Another admin may change the policy. */
const POLICY_EVERY_MS = 5000;

function Announcement() {
  const [sent, setSent] = useState({ count: 0, text: "" });
  /** @param {Record<string, string>} values */
  async function send({ text }) {
    await post("/api/admin/announce", { text });
    setSent({ count: sent.count + 1, text });
  }
  const field = { name: "text", label: "server.message", hint: "server.message.hint", dir: "auto" };
  const fields = [{ ...field, maxlength: ANNOUNCEMENT_LENGTH_MAX, autocomplete: "off" }];
  return html`<${Section} title=${t("server.announcement")}>
    <${Form} key=${sent.count} fields=${fields} action="server.announce" onSubmit=${send} />
    <p role="status">
      ${sent.text && html`<${Badge} tone="good">${t("server.sent")}<//> <${Quote} text=${sent.text} />`}
    </p>
  <//>`;
}

/** @param {PolicyProps} props */
function Registration({ policy: { registration }, onChange }) {
  const state = html`<${Badge} tone=${MODE_TONES[registration]}>${t(`server.registration.${registration}`)}<//>`;
  const choice = (/** @type {Mode} */ mode) =>
    html`<button
      class="button"
      aria-pressed=${mode === registration}
      onClick=${() => onChange?.({ registration: mode })}
    >
      ${t(`server.registration.${mode}`)}
    </button>`;
  const modes = /** @type {Mode[]} */ (Object.keys(MODE_TONES));
  return html`<${Section} title=${t("server.registration")} tools=${state}>
    <p>${t(`server.registration.${registration}.means`)}</p>
    ${onChange && html`<div class="row" role="group" aria-label=${t("server.registration.who")}>${modes.map(choice)}</div>`}
  <//>`;
}

/** @param {PolicyProps} props */
function Quiet({ policy: { quiet_minutes: present }, onChange }) {
  const state = html`<${Badge} tone=${present ? "warn" : "good"}
    >${t(present ? "server.quiet.on" : "server.quiet.off")}<//
  >`;
  const choice = (/** @type {number} */ minutes) =>
    html`<button
      class="button"
      aria-pressed=${minutes === present}
      onClick=${() => onChange?.({ quiet_minutes: minutes })}
    >
      ${minutes ? spanWords(minutes * 60) : t("server.quiet.none")}
    </button>`;
  return html`<${Section} title=${t("server.quiet")} tools=${state}>
    <p>${present ? t("server.quiet.on.means", { span: asSpan(present * 60) }) : t("server.quiet.off.means")}</p>
    ${onChange && html`<div class="row" role="group" aria-label=${t("server.quiet.wait")}>${QUIET_MINUTES.map(choice)}</div>`}
  <//>`;
}

export function ServerPage() {
  const maySet = useSession().may("set_policy");
  const mayReload = useSession().may("reload");
  const fetched = useFetch("/api/admin/policy", {}, { everyMs: POLICY_EVERY_MS });

  /** @param {Partial<Policy>} change */
  const set = (change) => post("/api/admin/policy/set", change).then(fetched.refresh);
  /** @param {Partial<Policy>} change */
  function setAndTell(change) {
    const before = Object.fromEntries(Object.keys(change).map((name) => [name, fetched.data[name]]));
    set(change).then(() => toast(t("server.changed"), { topic: "policy", undo: () => set(before) }), toastFailure);
  }
  const onChange = maySet ? setAndTell : undefined;

  const policies = (/** @type {Policy} */ policy) =>
    html`<${Registration} policy=${policy} onChange=${onChange} />
      ${maySet && html`<${Invitations} registration=${policy.registration} />`}
      <${Quiet} policy=${policy} onChange=${onChange} />
      ${!maySet && html`<p class="quiet">${t("server.readOnly")}</p>`}`;
  return html`<${Page} title=${t("page.server")} kind="server-page">
    <${Announcement} />
    <${Loaded} from=${fetched}>${policies}<//>
    ${mayReload && html`<${Reload} />`}
  <//>`;
}
