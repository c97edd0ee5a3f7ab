// @ts-check
/** @file Puts an entry of the audit log into words. */

import { spanWords } from "../../text/time.js";
import { hrefOf } from "../route.js";
import { t } from "../words.js";

/** @import { Names } from "../parts/names.js" */
/** @import { Statement } from "../parts/sentence.js" */
/**
 * @typedef {{ id: number, time_ms: number, action: string, detail: Record<string, any>,
 *   staff: number | null, staff_name: string | null, player: number | null, player_name: string | null }} Entry
 */

/** @type {(key: Statement["key"], values?: Statement["values"]) => Statement} */
const say = (key, values = {}) => ({ key, values });

/** @param {Entry} entry */
const spriteOf = ({ detail }) => ({ title: detail.title || t("audit.untitled") });

/** @param {Entry} entry */
const reportOf = ({ detail: { report } }) => ({
  report: { href: hrefOf("reports", report), text: t("audit.report", { id: String(report) }) },
});

/** @type {(kind: "mute" | "ban") => (entry: Entry) => Statement} */
const sanction =
  (kind) =>
  ({ time_ms, detail: { expires_ms } }) =>
    expires_ms
      ? say(`audit.did.${kind}`, { span: spanWords(Math.round((expires_ms - time_ms) / 60_000) * 60) })
      : say(`audit.did.${kind}.forEver`);

/** @param {import("../session.js").Role} role */
const roleName = (role) => t(`staffRole.${role}`);

/** @param {Entry} entry */
function policy({ detail: { registration, quiet_minutes } }) {
  const state = t(`audit.${/** @type {import("../../account/api.js").Registration} */ (registration)}`);
  return quiet_minutes
    ? say("audit.did.policy.quiet", { state, span: spanWords(quiet_minutes * 60) })
    : say("audit.did.policy", { state });
}

/** @satisfies {Record<string, (entry: Entry, names: Names) => Statement>} */
const STATEMENTS = {
  approve: (entry) => say("audit.did.approve", spriteOf(entry)),
  reject: (entry) => say("audit.did.reject", spriteOf(entry)),
  revoke: (entry) => say("audit.did.revoke", spriteOf(entry)),
  undo: (entry) => say("audit.did.undo", spriteOf(entry)),
  kick: () => say("audit.did.kick"),
  mute: sanction("mute"),
  unmute: () => say("audit.did.unmute"),
  ban: sanction("ban"),
  unban: () => say("audit.did.unban"),
  rename: ({ player, detail: { from, to } }) => say("audit.did.rename", { from, to: { id: player, name: to } }),
  rescue: () => say("audit.did.rescue"),
  reset_link: () => say("audit.did.reset_link"),
  grant: ({ detail: { item, count } }, names) => say("audit.did.grant", { goods: names.goods({ item, count }) }),
  role: ({ detail: { from, to } }) => say("audit.did.role", { from: roleName(from), to: roleName(to) }),
  rename_guild: ({ detail: { name, to } }) => say("audit.did.rename_guild", { name, to }),
  disband_guild: ({ detail: { name } }) => say("audit.did.disband_guild", { name }),
  close_report: (entry) =>
    say(entry.detail.outcome === "upheld" ? "audit.did.uphold" : "audit.did.dismiss", reportOf(entry)),
  reopen_report: (entry) => say("audit.did.reopen_report", reportOf(entry)),
  announce: () => say("audit.did.announce"),
  policy,
  invite: ({ detail }) => say("audit.did.invite", { id: String(detail.invitation), count: detail.uses }),
  revoke_invitation: ({ detail }) => say("audit.did.revoke_invitation", { id: String(detail.invitation) }),
  reload: () => say("audit.did.reload"),
  publish: ({ detail }) => say("audit.did.publish", { version: String(detail.version) }),
  restore: ({ detail }) =>
    say("audit.did.restore", { version: String(detail.version), restored: String(detail.restored) }),
  setup: () => say("audit.did.setup"),
  second_factor_on: () => say("audit.did.second_factor_on"),
  second_factor_off: () => say("audit.did.second_factor_off"),
};

export const ACTIONS = /** @type {(keyof typeof STATEMENTS)[]} */ (Object.keys(STATEMENTS));

/** @type {(entry: Entry, names: Names) => Statement} */
function deedOf(entry, names) {
  const action = ACTIONS.find((action) => action === entry.action);
  if (!action) return say("audit.did.other", { action: entry.action });
  // Some time after an account is deleted, its name and the details go.
  const isErased = entry.player && !entry.player_name && !Object.keys(entry.detail).length;
  return isErased ? say("audit.did.erased", { action: t(`audit.action.${action}`) }) : STATEMENTS[action](entry, names);
}

/** @type {(entry: Entry, names: Names) => Statement} */
export function auditStatement(entry, names) {
  const { key, values } = deedOf(entry, names);
  const staff = entry.staff ? { id: entry.staff, name: entry.staff_name } : t("audit.commandLine");
  return { key, values: { ...values, staff, player: { id: entry.player, name: entry.player_name } } };
}

/** @type {(entry: Entry) => string | undefined} What the staff member typed with it. */
export const remarkOf = ({ detail }) => detail.reason || detail.note || detail.text;
