// @ts-check
/** @file The chat's commands, apart from those that speak. They call the routes that the staff's panel does. No DOM. */

import { ApiError } from "../account/api.js";
import { may } from "../account/permissions.js";
import { openStudio } from "../builder/opening.js";
import { friendCommand, guildCommand, inviteCommand, partyCommand } from "../company/logic/commands.js";
import { grantWords } from "../text/notices.js";
import { asSpan } from "../text/time.js";
import { asList, t } from "../text/words.js";
import { openWardrobe } from "../wardrobe/opening.js";
import { inviteByName } from "./actions.js";
import { Misuse, SPAN, minutesWithin, splitCommand, splitQuoted, splitsOf, wholeName } from "./command-line.js";
import { fetchIgnored, ignore, moderate, report, unignore } from "./moderation.js";
import { itemKeyOf, itemPattern, onlyOne, takePlayer } from "./naming.js";

/**
 * @typedef {object} Context
 * @property {import("./moderation.js").Call} call
 * @property {string} rest What was typed after the command's word.
 * @property {import("./game.js").Game} game
 * @property {import("../account/api.js").Account} account
 * @property {() => void} openPanel
 *
 * @typedef {string | string[] | void} Outcome What to print in the log.
 * @typedef {(context: Context) => Outcome | Promise<Outcome>} Run
 * @typedef {import("../text/words.js").MessageKey} Key
 *
 * @typedef {object} Command
 * @property {Key extends infer K ? (K extends `usage.${infer Name}` ? Name : never) : never} name
 * @property {string} permission Decides who is offered it. The server guards the route itself.
 * @property {string} example
 * @property {Run} run
 */

/** The server's limits: see docs/api-staff.md. */
const SANCTION_DAYS_MAX = 3653;
const QUIET_DAYS_MAX = 7;

/** @type {Run} */
const help = ({ account }) => [
  t("chat.commands"),
  ...COMMANDS.filter(({ permission }) => may(account, permission)).map(({ name }) => t(`usage.${name}`)),
];

/** @param {Context} context */
async function ignoreOrList({ call, game, rest }) {
  if (rest) return ignore(call, game.chat, wholeName(rest));
  const names = (await fetchIgnored(call)).map(({ player_name }) => player_name);
  return names.length ? t("ignored.list", { names: asList(names) }) : t("ignored.nobody");
}

/** @param {Context} context */
async function reportLastLine({ call, game, rest }) {
  if (!rest) throw new Misuse();
  const spoken = splitsOf(rest).flatMap((split) => {
    const line = game.chat.lastLineOf(split.name);
    return line?.id && line.from ? { ...split, name: line.from, line: line.id } : [];
  });
  const chosen = onlyOne(spoken);
  if (!chosen) throw new Misuse(t("command.noLine"));
  return report(call, chosen.name, { line: chosen.line }, chosen.rest);
}

/** @param {Context} context */
async function kick(context) {
  // The reason is asked for afterwards, so that "/kick Old Tom" cannot kick Old.
  const [player, reason] = await takePlayer(context, "(.*)");
  if (!reason) throw new Misuse();
  return moderate(context.call, "kick", { player, reason });
}

/** @type {(kind: "mute" | "ban") => Run} */
const sanction = (kind) => async (context) => {
  const [player, span, reason] = await takePlayer(context, `(?:(${SPAN})|forever)(?:\\s+(.+))?`);
  if (!reason) throw new Misuse();
  const minutes = span ? minutesWithin(span, SANCTION_DAYS_MAX) : undefined;
  return moderate(context.call, kind, { player, reason, minutes });
};

/** @type {(action: "unmute" | "unban") => Run} */
const lift = (action) => async (context) => {
  const name = wholeName(context.rest);
  return moderate(context.call, action, { player: name }).catch((error) => {
    if (error.code !== "already_decided") throw error;
    return t(`needless.${action}`, { name });
  });
};

/** @type {Run} */
const rescue = ({ call, rest }) => moderate(call, "rescue", { player: wholeName(rest) });

/** @param {Context} context */
async function rename(context) {
  const [player, tail] = await takePlayer(context, "(.*)");
  const { name, rest: reason } = splitQuoted(tail) ?? { name: wholeName(tail), rest: "" };
  const answer = await context.call("/api/admin/rename", { player, name, reason: reason || undefined });
  return t("done.rename", { from: player, name: answer.name });
}

/** @param {Context} context */
async function grant(context) {
  const catalogue = context.game.stage?.catalogue;
  const items = catalogue?.items ?? [];
  const [player, typed, digits = "1"] = await takePlayer(context, `(${itemPattern(items)})(?:\\s+(\\d+))?`);
  const [item, count] = [itemKeyOf(items, typed), Number(digits)];
  const answer = await context.call("/api/admin/grant", { player, item, count }).catch((error) => {
    throw error.field === "count" ? new Misuse(t("command.badCount", { count: error.details.limit })) : error;
  });
  return t("done.grant", { name: answer.player_name, goods: grantWords(answer.item, count, catalogue) });
}

/** @param {Context} context */
async function appoint(context) {
  const [player, word] = await takePlayer(context, "(player|builder|moderator|admin)");
  const role = /** @type {import("../account/permissions.js").Role} */ (word.toLowerCase());
  const { player_name: name } = await context.call("/api/admin/role", { player, role });
  return t("done.role", { name, role: t(`appointed.${role}`) });
}

/** @param {Context} context */
async function announce({ call, rest }) {
  if (!rest) throw new Misuse();
  await call("/api/admin/announce", { text: rest });
}

const REGISTRATIONS = /** @type {const} */ (["open", "invitation", "closed"]);

/** @param {Context} context */
async function setRegistration({ call, rest }) {
  const registration = REGISTRATIONS.find((mode) => mode === rest.toLowerCase());
  if (!registration) throw new Misuse();
  await call("/api/admin/policy/set", { registration });
  return t(`done.${registration}`);
}

/** @param {Context} context */
async function setQuiet({ call, rest }) {
  const [fits, span] = new RegExp(`^(?:(${SPAN})|off)$`, "i").exec(rest) ?? [];
  if (!fits) throw new Misuse();
  const minutes = span ? minutesWithin(span, QUIET_DAYS_MAX) : 0;
  await call("/api/admin/policy/set", { quiet_minutes: minutes });
  return minutes ? t("done.quiet", { time: asSpan(minutes * 60) }) : t("done.quietOff");
}

/** @type {Run} */
const stopIgnoring = ({ call, rest }) => unignore(call, wholeName(rest));

/** @type {Run} With no name, it is for the target. */
const trade = ({ game, rest }) => inviteByName(game, rest && wholeName(rest));

/** @type {Run} */
const leaveGates = ({ game }) => void game.send({ respawn: {} }, (words) => game.chat.note(words));

/** @type {Command[]} */
export const COMMANDS = [
  { name: "help", permission: "play", example: "/help", run: help },
  { name: "trade", permission: "play", example: "/trade Target", run: trade },
  { name: "invite", permission: "play", example: "/invite Target", run: inviteCommand },
  { name: "party", permission: "play", example: "/party invite Target", run: partyCommand },
  { name: "friend", permission: "play", example: "/friend add Target", run: friendCommand },
  { name: "guild", permission: "play", example: "/guild invite Target", run: guildCommand },
  { name: "wardrobe", permission: "play", example: "/wardrobe", run: openWardrobe },
  { name: "stuck", permission: "play", example: "/stuck", run: leaveGates },
  { name: "ignore", permission: "play", example: "/ignore Target", run: ignoreOrList },
  { name: "unignore", permission: "play", example: "/unignore Target", run: stopIgnoring },
  { name: "report", permission: "play", example: "/report Target insults", run: reportLastLine },
  { name: "build", permission: "build", example: "/build", run: openStudio },
  { name: "kick", permission: "moderate", example: "/kick Target spam", run: kick },
  { name: "mute", permission: "moderate", example: "/mute Target 10m spam", run: sanction("mute") },
  { name: "unmute", permission: "moderate", example: "/unmute Target", run: lift("unmute") },
  { name: "ban", permission: "moderate", example: "/ban Target 7d cheating", run: sanction("ban") },
  { name: "unban", permission: "moderate", example: "/unban Target", run: lift("unban") },
  { name: "rename", permission: "moderate", example: "/rename Target Robin", run: rename },
  { name: "rescue", permission: "moderate", example: "/rescue Target", run: rescue },
  { name: "announce", permission: "announce", example: "/announce Restarting at noon", run: announce },
  { name: "grant", permission: "grant", example: "/grant Target gold 50", run: grant },
  { name: "role", permission: "appoint", example: "/role Target builder", run: appoint },
  { name: "registration", permission: "set_policy", example: "/registration open", run: setRegistration },
  { name: "quiet", permission: "set_policy", example: "/quiet 30m", run: setQuiet },
  { name: "admin", permission: "secure", example: "/admin", run: ({ openPanel }) => openPanel() },
];

/** @param {string} typed */
export const commandIn = (typed) => COMMANDS.find(({ name }) => name === splitCommand(typed)?.word);

/**
 * Prints the outcome in the log. A line that fails is offered there again.
 * @type {(command: Command, typed: string, context: Omit<Context, "rest">) => Promise<void>}
 */
export async function runCommand({ name, permission, example, run }, typed, context) {
  const { chat } = context.game;
  if (!may(context.account, permission)) return chat.note(t("error.forbidden"));
  try {
    const outcome = await run({ ...context, rest: splitCommand(typed)?.rest ?? "" });
    for (const text of [outcome ?? []].flat()) chat.note(text);
  } catch (error) {
    if (!(error instanceof Misuse || error instanceof ApiError)) throw error;
    chat.note(error.message || t("command.usage", { usage: t(`usage.${name}`), example }), typed.trim());
  }
}
