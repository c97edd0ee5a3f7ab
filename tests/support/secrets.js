/** @file What NATS servers and nodes know each other by: certificates, and credentials files. */

import { execFileSync } from "node:child_process";
import { generateKeyPairSync, sign } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./daemon.js";

const MAKE_SECRETS = fileURLToPath(new URL("../../packaging/cluster/make-secrets", import.meta.url));

/** Runs the shipped script. `tls(name)` is the setting of a server that shows that certificate. */
export function makeSecrets(names, folder = scratchFolder()) {
  execFileSync("sh", [MAKE_SECRETS, folder, ...names]);
  const path = (file) => join(folder, file);
  return {
    folder,
    path,
    password: readFileSync(path("password"), "utf8").trim(),
    tls: (name, more = "") =>
      `tls { cert_file: "${path(`${name}.pem`)}", key_file: "${path(`${name}.key`)}", timeout: 60, ${more} }`,
  };
}

const BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

function crc16(bytes) {
  let crc = 0;
  for (const byte of bytes) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc;
}

/** A key as NATS writes it, which starts with `letters`. */
function spell(letters, base64) {
  const [first, second] = [...letters].map((letter) => BASE_32.indexOf(letter));
  const heading = second === undefined ? [first << 3] : [(first << 3) | (second >> 2), (second & 3) << 6];
  const bytes = [...heading, ...Buffer.from(base64, "base64url")];
  const crc = crc16(bytes);
  const bits = [...bytes, crc & 0xff, crc >> 8].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.replace(/.{1,5}/g, (five) => BASE_32[parseInt(five.padEnd(5, "0"), 2)]);
}

/** An operator, an account or a user. Its `token` is signed by `issuer`, or by itself. */
function identity(type, issuer, claims = {}) {
  const { privateKey } = generateKeyPairSync("ed25519");
  const { x, d } = privateKey.export({ format: "jwk" });
  const letter = type[0].toUpperCase();
  const self = { privateKey, id: spell(letter, x), seed: spell(`S${letter}`, d) };
  const signer = issuer ?? self;
  const signed = [
    { typ: "JWT", alg: "ed25519-nkey" },
    { iss: signer.id, sub: self.id, iat: 1, nats: { type, version: 2, ...claims } },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return { ...self, token: `${signed}.${sign(null, Buffer.from(signed), signer.privateKey).toString("base64url")}` };
}

/** A `.creds` file, and the `settings` of a server that takes it. */
export function makeCredentials() {
  const unlimited = (...names) => Object.fromEntries(["subs", "data", "payload", ...names].map((name) => [name, -1]));
  const operator = identity("operator");
  const system = identity("account", operator);
  const limits = unlimited("conn", "mem_storage", "disk_storage", "streams", "consumer");
  const account = identity("account", operator, { limits });
  const { token, seed } = identity("user", account, unlimited());
  const path = join(scratchFolder(), "node.creds");
  const block = (title, text) => `-----BEGIN ${title}-----\n${text}\n------END ${title}------\n`;
  writeFileSync(path, block("NATS USER JWT", token) + block("USER NKEY SEED", seed), { mode: 0o600 });
  const settings = [
    `operator: "${operator.token}"`,
    `system_account: ${system.id}`,
    "resolver: MEMORY",
    `resolver_preload { ${[system, account].map((each) => `${each.id}: "${each.token}"`)} }`,
  ];
  return { path, token, seed, settings };
}
