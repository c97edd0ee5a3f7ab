/** @file Runs the real Caddy and nginx on loopback, with the shipped configurations, in front of a daemon. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { lookup } from "node:dns";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { basename, join } from "node:path";
import { daemonFor } from "./bot.js";
import { scratchFolder } from "./daemon.js";
import { createVisitor } from "./http.js";
import { HAS_IPV6, HOST, freePort, until } from "./network.js";

/** Copies a shipped file into `folder`, with each key of `changes` replaced. */
function copyShipped(name, folder, changes = {}) {
  let text = readFileSync(new URL(`../../packaging/${name}`, import.meta.url), "utf8");
  for (const [from, to] of Object.entries(changes)) {
    assert.ok(text.includes(from), `${name} has no ${from}`);
    text = text.replaceAll(from, to);
  }
  writeFileSync(join(folder, basename(name)), text);
}

function makeCertificate(folder) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=${HOST}
    -addext subjectAltName=DNS:${HOST} -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", request.split(/\s+/), { cwd: folder, stdio: "pipe" });
  return readFileSync(join(folder, "fullchain.pem"));
}

/** Each `configure` writes what stands for the system's own main file round the shipped ones, and gives the arguments. */
export const PROXIES = {
  caddy: {
    configure({ folder, port, plainPort, examples, upstreams }) {
      copyShipped(`${examples}/Caddyfile`, folder, {
        "game.example.org": HOST,
        ...upstreams,
        "# tls ": "tls ",
        "/etc/ssl/tilehold": folder,
      });
      const main = `{
        admin off
        auto_https disable_certs
        skip_install_trust
        ocsp_stapling off
        default_bind 127.0.0.1 ${HAS_IPV6 ? "[::1]" : ""}
        http_port ${plainPort}
        https_port ${port}
      }
      import Caddyfile\n`;
      writeFileSync(join(folder, "main"), main);
      return ["run", "--adapter", "caddyfile", "--config", join(folder, "main"), "--watch"];
    },
    /** With no admin endpoint, only a change to the file that it watches makes it reload. */
    reload({ folder }) {
      const main = join(folder, "main");
      writeFileSync(main, readFileSync(main, "utf8").replace("{", "{\n grace_period 1s"));
    },
    reloaded: /autosaved config/,
  },

  nginx: {
    configure({ folder, port, plainPort, examples, upstreams }) {
      copyShipped("proxy/nginx-workers.conf", folder);
      copyShipped(`${examples}/nginx-site.conf`, folder, {
        "/etc/letsencrypt/live/game.example.org": folder,
        "https://game.example.org": `https://${HOST}:${port}`,
        "game.example.org": HOST,
        ...upstreams,
        "listen 80": `listen 127.0.0.1:${plainPort}`,
        "listen 443": `listen 127.0.0.1:${port}`,
        "[::]:80": `${HAS_IPV6 ? "[::1]" : "127.0.0.2"}:${plainPort}`,
        "[::]:443": `${HAS_IPV6 ? "[::1]" : "127.0.0.2"}:${port}`,
      });
      const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
      const main = `daemon off; user ${userInfo().username}; pid pid; error_log stderr notice;
        include nginx-workers.conf;
        http { access_log off; ${spools.join(" ")} include nginx-site.conf; }`;
      writeFileSync(join(folder, "main"), main);
      return ["-p", folder, "-c", "main", "-e", "stderr"];
    },
    reload: ({ child }) => child.kill("SIGHUP"),
    reloaded: /gracefully shutting down/,
  },
};

/**
 * Starts a daemon, set as the shipped file says, and that proxy before it; both stop when the test ends.
 * The result stands for a daemon in `createVisitor` and `Bot`, and so does its `overIpv6`.
 */
export async function startBehind(t, name, { args = [], host = "127.0.0.1" } = {}) {
  const port = await freePort();
  const trusted = host.replace(/[[\]]/g, "");
  const daemon = await daemonFor(t, { host, args: ["--public-url", urlAt(port), "--trusted-proxy", trusted, ...args] });
  return { ...(await startProxy(t, name, port, "proxy", { "127.0.0.1:8080": `${host}:${daemon.port}` })), daemon };
}

export const urlAt = (port) => `https://${HOST}:${port}`;

/** The proxy alone, from that folder of `examples`. `upstreams` has the true address for each of theirs. */
export async function startProxy(t, name, port, examples, upstreams) {
  const [folder, plainPort, url] = [scratchFolder(), await freePort(), urlAt(port)];
  const ca = makeCertificate(folder);
  const { configure, reload, reloaded } = PROXIES[name];
  const child = spawn(name, configure({ folder, port, plainPort, examples, upstreams }), {
    env: { PATH: process.env.PATH, HOME: folder },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const closed = once(child, "close");
  t.after(() => (child.kill(), closed));

  const at = (address) => ({ url, reach: { ca, lookup: (_, ...rest) => lookup(address, ...rest) } });
  const site = at("127.0.0.1");
  await until(`${name} answers`, () => {
    assert.equal(child.exitCode, null, log);
    return createVisitor(site)
      .get("/healthz")
      .catch(() => undefined);
  });
  return {
    ...site,
    pid: child.pid,
    overIpv6: at("::1"),
    // Bound to two addresses, as it is only here, Caddy 2.6 redirects at the second alone.
    withoutTls: { ...at(HAS_IPV6 ? "::1" : "127.0.0.1"), url: `http://${HOST}:${plainPort}` },
    /** Resolves once the new configuration has taken over. */
    async reload() {
      log = "";
      reload({ folder, child });
      await until(`${name} has reloaded`, () => reloaded.test(log));
    },
  };
}
