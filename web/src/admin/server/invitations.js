// @ts-check
/** @file Makes, lists and revokes the links that let people sign up. */

import { useState } from "preact/hooks";
import { spanWords } from "../../text/time.js";
import { Form } from "../../ui/form.js";
import { html } from "../../ui/html.js";
import { Dialog } from "../../ui/parts.js";
import { post } from "../api.js";
import { CopyableLink } from "../parts/copyable-link.js";
import { usePages } from "../parts/fetch.js";
import { Section } from "../parts/layout.js";
import { PagedList } from "../parts/list.js";
import { Badge, PlayerLink, Time } from "../parts/marks.js";
import { toast, toastFailure } from "../parts/toasts.js";
import { t } from "../words.js";

/**
 * @typedef {{ id: number, note: string, uses: number, used: number, expires_ms: number,
 *   staff: number | null, staff_name: string | null }} Invitation
 */

const USES_MAX = 10_000;
const NOTE_LENGTH_MAX = 60;
const DAY_MINUTES = 24 * 60;
const LIFETIMES_MINUTES = [60, ...[1, 7, 30, 365].map((days) => days * DAY_MINUTES)];

/** @param {{ onMade: () => void, onClose: () => void }} props */
function InviteDialog({ onMade, onClose }) {
  const [link, setLink] = useState("");
  const options = LIFETIMES_MINUTES.map((minutes) => ({ value: String(minutes), text: spanWords(minutes * 60) }));
  const note = { name: "note", label: "invitations.note", hint: "invitations.note.hint", maxlength: NOTE_LENGTH_MAX };
  const fields = [
    { ...note, required: false, autofocus: true, autocomplete: "off", dir: "auto" },
    { name: "uses", label: "invitations.uses", type: "number", min: 1, max: USES_MAX, defaultValue: "1" },
    { name: "minutes", label: "invitations.lifetime", options, defaultValue: String(7 * DAY_MINUTES) },
  ];
  /** @param {Record<string, string>} values */
  async function make(values) {
    setLink((await post("/api/admin/invitations/create", values)).link);
    onMade();
  }
  return html`<${Dialog} title=${t("invitations.new")} onClose=${onClose}>
    ${
      link
        ? html`<p>${t("invitations.once")}</p>
            <${CopyableLink} link=${link} label=${t("invitations.link")} />`
        : html`<${Form} fields=${fields} action="invitations.make" onSubmit=${make} />`
    }
  <//>`;
}

/** @param {Invitation} invitation */
const nameOf = ({ id, note }) => note || t("invitations.numbered", { id: String(id) });

/** @param {Invitation} invitation */
const usesOf = ({ used, uses }) =>
  html`<${Badge} tone=${used < uses ? "good" : undefined}>${t("invitations.usedOf", { used, uses })}<//>`;

/** @param {Invitation} invitation */
const makerOf = ({ staff, staff_name }) =>
  staff ? html`<${PlayerLink} id=${staff} name=${staff_name} />` : t("audit.commandLine");

/** @param {{ registration: import("../../account/api.js").Registration }} props */
export function Invitations({ registration }) {
  const list = usePages("/api/admin/invitations");
  const [isMaking, setMaking] = useState(false);

  /** @param {Invitation} invitation */
  function revokeButton(invitation) {
    const name = nameOf(invitation);
    const revoke = () =>
      post("/api/admin/invitations/revoke", { id: invitation.id })
        .then(() => toast(t("invitations.revoked", { name })), toastFailure)
        .then(list.refresh);
    return (
      invitation.used < invitation.uses &&
      html`<button class="button" onClick=${revoke}>${t("invitations.revoke")}</button>`
    );
  }

  /** @type {import("../parts/list.js").Column<Invitation>[]} */
  const columns = [
    { label: "invitations.for", kind: "wide", cell: (invitation) => html`<bdi>${nameOf(invitation)}</bdi>` },
    { label: "invitations.used", cell: usesOf },
    { label: "invitations.maker", cell: makerOf },
    { label: "invitations.expires", cell: ({ expires_ms }) => html`<${Time} ms=${expires_ms} />` },
    { label: "invitations.action", cell: revokeButton },
  ];
  const tools = html`<button class="button main" onClick=${() => setMaking(true)}>${t("invitations.new")}</button>`;
  return html`<${Section} title=${t("invitations.title")} tools=${tools}>
    <p>${t(`invitations.while.${registration}`)}</p>
    <${PagedList} list=${list} columns=${columns} empty=${t("invitations.none")} />
    ${isMaking && html`<${InviteDialog} onMade=${list.refresh} onClose=${() => setMaking(false)} />`}
  <//>`;
}
