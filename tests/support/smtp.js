/** @file Runs a real SMTP server, aiosmtpd, on loopback. */

import { execFileSync, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./daemon.js";

export const SENDER = "game@tilehold.test";
const SERVER = fileURLToPath(new URL("smtp_server.py", import.meta.url));

/** A self-signed one, for loopback. */
export function makeCertificate() {
  const folder = scratchFolder();
  const files = { certificate: join(folder, "certificate.pem"), key: join(folder, "key.pem") };
  const kind = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
  const subject = "-subj /CN=localhost -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...`${kind} ${subject}`.split(" "), "-out", files.certificate, "-keyout", files.key], {
    stdio: "pipe",
  });
  return files;
}

/**
 * `tls` is "none", "starttls" or "implicit"; `login` is `{ user, password }`.
 * `scripts` gives, by recipient and then by "RCPT", "DATA" or "QUIT", replies to make before behaving; "stall" is silence.
 * Give the result's `env` to `startDaemon`, and the daemon mails through this server.
 */
export async function startSmtp({ tls = "none", login, scripts, port: wanted = 0 } = {}) {
  const files = tls === "none" ? {} : makeCertificate();
  // Debian's own Python, since that is where its package puts aiosmtpd.
  const child = spawn("/usr/bin/python3", [SERVER, JSON.stringify({ tls, login, scripts, port: wanted, ...files })]);
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const closed = once(child, "close");

  const events = new EventEmitter();
  const unread = [];
  const steps = [];
  let loginsTried = 0;
  createInterface({ input: child.stdout }).on("line", (line) => {
    const report = JSON.parse(line);
    if (report.loginTried) loginsTried++;
    if (report.step) steps.push(report);
    if (report.text) unread.push({ ...report, links: report.text.match(/^https?:\S+/gm) });
    events.emit("report", report);
  });
  const [{ port }] = await Promise.race([
    once(events, "report"),
    closed.then(() => Promise.reject(new Error(`aiosmtpd did not start:\n${errors}`))),
  ]);

  const count = (step, to) => steps.filter((each) => each.step === step && each.address === to).length;
  async function until(probe) {
    const signal = AbortSignal.timeout(30_000);
    while (!probe()) await once(events, "report", { signal });
  }

  return {
    port,
    /** How often a mail to that address has come as far as that step. */
    count,
    reaches: (step, to) => until(() => count(step, to)),
    env: {
      TILEHOLD_SMTP_URL: `${tls === "implicit" ? "smtps" : "smtp"}://127.0.0.1:${port}`,
      TILEHOLD_SMTP_FROM: SENDER,
      TILEHOLD_SMTP_CA_FILE: files.certificate ?? "",
      TILEHOLD_SMTP_USER: login?.user ?? "",
      TILEHOLD_SMTP_PASSWORD: login?.password ?? "",
    },
    /** Mails that `nextMail` has not taken. */
    unread,
    loginsTried: () => loginsTried,
    /** Takes the next mail to that address: `{ sender, recipients, headers, text, links, encrypted, authenticated }`. */
    async nextMail(to) {
      const index = () => unread.findIndex((mail) => mail.recipients.includes(to));
      await until(() => index() >= 0);
      return unread.splice(index(), 1)[0];
    },
    async stop() {
      child.stdin.end();
      await closed;
    },
  };
}

/** What a link carries for the API. */
export const tokenOf = (link) => new URL(link).hash.slice(1);
