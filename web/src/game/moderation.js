// @ts-check
/** @file What a typed command and a player's menu can both do. Each resolves with its outcome, in words. */

import { asDate } from "../text/time.js";
import { t } from "../text/words.js";

/** @import { Chat } from "./chat.js" */
/** @typedef {(path: string, body?: object) => Promise<any>} Call */
/** @typedef {{ line: number } | { sprite: number }} Evidence */

/** @type {(call: Call, chat: Chat, player: string) => Promise<string>} */
export async function ignore(call, chat, player) {
  const { player_name: name } = await call("/api/ignore", { player });
  chat.forget(name);
  return t("done.ignore", { name });
}

/** @type {(call: Call, player: string | number) => Promise<string>} */
export const unignore = async (call, player) =>
  t("done.unignore", { name: (await call("/api/unignore", { player })).player_name });

/** @type {(call: Call) => Promise<{ player: number, player_name: string }[]>} */
export const fetchIgnored = async (call) => (await call("/api/ignored")).items;

/** @type {(call: Call, name: string, evidence: Evidence, reason: string) => Promise<string>} */
export async function report(call, name, evidence, reason) {
  await call("/api/report", { ...evidence, reason: reason.trim() || undefined });
  return t("done.report", { name });
}

/**
 * @param {Call} call
 * @param {"kick" | "mute" | "ban" | "unmute" | "unban" | "rescue"} action
 * @param {{ player: string, reason?: string, minutes?: number }} request With no `minutes`, a mute or a ban has no end.
 */
export async function moderate(call, action, request) {
  const { player_name: name, expires_ms: endMs } = await call(`/api/admin/${action}`, request);
  if (endMs && (action === "mute" || action === "ban")) return t(`until.${action}`, { name, date: asDate(endMs) });
  return t(`done.${action}`, { name });
}
