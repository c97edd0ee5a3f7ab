// @ts-check
/**
 * @file Writes the config file and the man page from the program's own help, so that they have every command and setting.
 * Usage: node scripts/build-reference.js BINARY FOLDER
 */

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

/** @typedef {{ name: string, placeholder?: string, help: string, fallback?: string }} Setting */

const SETTING_LINE = /^ {2}--(?<name>\S+) (?<placeholder>\S+)? *(?<help>.+?)(?: \[(?<fallback>\S+)\])?$/gm;
const COMMAND_LINE = /^ {2}(?!help )([a-z]\S*) +(.+)$/gm;
const USAGE_LINE = /^(?:Usage:| {6}) tilehold (.+)$/gm;

/** @type {Record<string, string | undefined>} What the service's file sets, in place of the defaults. */
const SERVICE_VALUES = { state: "/var/lib/tilehold", "stop-warning-s": "15" };

const [binary, folder] = process.argv.slice(2);

/** @type {(...args: string[]) => string} */
const ask = (...args) => execFileSync(binary, args, { encoding: "utf8" });

/** @type {(text: string) => string} */
const roff = (text) => text.replace(/\\/g, "\\e").replace(/-/g, "\\-").replace(/^[.']/, "\\&$&");

/** @param {Setting} setting */
function iniEntry({ name, placeholder, help, fallback }) {
  const form = placeholder ? placeholder.replace("...", ", on as many lines as you need") : "yes or no";
  const shown = fallback ?? (placeholder ? "" : "no");
  const line = SERVICE_VALUES[name] ? `${name} = ${SERVICE_VALUES[name]}` : `#${name} = ${shown}`;
  return `# ${help} (${form})\n${line.trimEnd()}`;
}

/** @param {Setting} setting */
function manSetting({ name, placeholder, help, fallback }) {
  const flag = `\\fB${roff(`--${name}`)}\\fR${placeholder ? ` \\fI${placeholder}\\fR` : ""}`;
  return [".TP", flag, `${roff(help)}.`, ...(fallback ? [`The default is ${roff(fallback)}.`] : [])].join("\n");
}

/** @param {string[]} line A match of COMMAND_LINE. */
function manCommand([, name, summary]) {
  const usages = Array.from(ask(name, "--help").matchAll(USAGE_LINE), ([, usage]) => `\\fB${roff(usage)}\\fR`);
  if (!usages.length) throw new Error(`tilehold ${name} --help prints no usage`);
  return [".TP", usages.join("\n.TQ\n"), `${roff(summary)}.`].join("\n");
}

/** @type {(name: string, parts: Record<string, string>) => void} */
function fillTemplate(name, parts) {
  const template = readFileSync(`packaging/${name}.in`, "utf8");
  writeFileSync(
    `${folder}/${name}`,
    template.replace(/@([A-Z]+)@/g, (_, part) => parts[part]),
  );
}

const settings = Array.from(
  ask("serve", "--help").matchAll(SETTING_LINE),
  ({ groups }) => /** @type {Setting} */ (groups),
);
const builtAt = new Date(Number(process.env.SOURCE_DATE_EPOCH) * 1000 || Date.now());

mkdirSync(folder, { recursive: true });
fillTemplate("tilehold.ini", {
  SETTINGS: settings
    .filter(({ name }) => name !== "config")
    .map(iniEntry)
    .join("\n\n"),
});
fillTemplate("tilehold.1", {
  DATE: builtAt.toISOString().split("T")[0],
  VERSION: ask("--version").trim().split(" ")[1],
  COMMANDS: Array.from(ask("--help").matchAll(COMMAND_LINE), manCommand).join("\n"),
  SETTINGS: settings.map(manSetting).join("\n"),
});
