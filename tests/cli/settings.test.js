import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { BINARY, runTilehold, scratchFolder, startDaemon } from "../support/daemon.js";
import { createVisitor, signUp, succeeds } from "../support/http.js";
import { ADDRESSES, HAS_IPV6 } from "../support/network.js";

const SHIPPED_PACK = fileURLToPath(new URL("../../data", import.meta.url));

function iniFile(text) {
  const path = join(scratchFolder(), "tilehold.ini");
  writeFileSync(path, text);
  return path;
}

/** For a daemon that should refuse to start. */
function assertRefused(args, status, pattern, env) {
  const result = runTilehold(["serve", ...args], {
    cwd: scratchFolder(),
    env: { TILEHOLD_LISTEN: "127.0.0.1:0", ...env },
    timeout: 20_000,
  });
  assert.equal(result.status, status, `${args}: ${result.stdout}${result.stderr}`);
  assert.match(result.stderr, pattern);
  return result.stderr;
}

/** Runs `serve` with only these arguments, passes `visit` what it prints, and stops it as Ctrl-C does. */
async function serve(args, { env, cwd = scratchFolder(), visit } = {}) {
  const child = spawn(BINARY, ["serve", ...args], { cwd, env: { ...process.env, ...env } });
  const [errors, closed] = [child.stderr.toArray(), once(child, "close")];
  const printed = String((await Promise.race([once(child.stdout, "data"), closed]))[0]);
  try {
    await visit?.(printed);
  } finally {
    child.kill("SIGINT");
  }
  assert.equal((await closed)[0], 0, String(await errors));
  return printed;
}

test("the command line names its commands and its version", () => {
  assert.match(runTilehold(["--version"]).stdout, /^tilehold \d+\.\d+\.\d+\n$/);
  assert.match(runTilehold(["--help"]).stdout, /serve.*\n.*account/);
  for (const args of [[], ["frolic"], ["account"], ["account", "reset-link"]]) {
    const { status, stderr } = runTilehold(args);
    assert.deepEqual([status, stderr.includes("Usage: tilehold")], [2, true]);
  }
});

test("a flag beats a variable, which beats the file", async () => {
  const config = iniFile("listen = 127.0.0.1:0\npublic-url = http://file.test\n");
  const env = { TILEHOLD_CONFIG: config, TILEHOLD_PUBLIC_URL: "http://variable.test" };
  assert.match(await serve(["--config", config], { env: { TILEHOLD_PUBLIC_URL: "" } }), /file\.test/);
  assert.match(await serve([], { env }), /variable\.test/);
  assert.match(await serve(["--public-url=http://flag.test"], { env }), /flag\.test/);
});

test("a file works as people save it, and its paths start from its own folder", async () => {
  const lines = [
    "\ufeff; My server",
    "[Server]",
    "Listen: 127.0.0.1:0  # any port",
    '\tSTATE = "saved games"  ',
    "map =",
    "[public]",
    "URL=http://den.test:81",
  ];
  const config = iniFile(lines.join("\r\n"));
  assert.match(await serve(["--config", config]), /http:\/\/den\.test:81\n/);
  assert.ok(existsSync(join(config, "../saved games/tilehold.db")));
});

test("a bad setting is refused, with its place and what was expected", () => {
  const mail = ["--smtp-url", "smtp://127.0.0.1:1", "--smtp-from", "a@b.test"];
  const cases = [
    [["--colour"], /no option --colour/],
    [["--state"], /--state needs a value/],
    [["--state", "--lan"], /--state needs a value/],
    [["world.tmx"], /only options/],
    ...["8080", ":8080", "127.0.0.1:65536", "::1:80"].map((text) => [["--listen", text], /--listen is .* HOST:PORT/]),
    ...["0", "1,000", "9".repeat(30)].map((text) => [["--players-max", text], /whole number from 1/]),
    [["--lan=perhaps"], /yes or no/],
    [["--public-url", "game.test"], /such as https:/],
    [["--public-url", "https://game.test/play"], /under a path/],
    [["--trusted-proxy", "10.0.0.0/33"], /range such as/],
    [["--no-shipped-pack"], /needs a pack/],
    [mail.slice(0, 2), /needs smtp-from/],
    [[...mail, "--smtp-user", "me"], /go together/],
    [[...mail, "--smtp-user", "me", "--smtp-password", "x", "--smtp-tls", "off"], /in clear/],
    [[...mail, "--smtp-ca-file", "absent.pem"], /smtp-ca-file cannot be read/],
    [["--config", "absent.ini"], /absent\.ini does not exist/],
    ...["0", "75", "250"].map((text) => [["--watch-ms", text], /watch-ms .*50, 100, 150 or 200/]),
    [["--config", iniFile("\nplayers-max = many")], /ini:2: players-max is "many"/],
    [["--config", iniFile("\r\n\r\nlisen = x")], /ini:3: lisen is not a setting/],
    [["--config", iniFile("state = a\nstate = b")], /ini:2: state is set twice/],
    [["--config", iniFile("state =\u00a0saves")], /ini:1: state has a no-break space/],
    [["--config", iniFile("lan")], /ini:1: expected NAME = VALUE/],
    [["--config", iniFile(`state = ${"x".repeat(5000)}`)], /ini:1: the line is over/],
    [["--config", iniFile(Buffer.from("\ufefflan = no", "utf16le"))], /UTF-8/],
  ];
  for (const [args, pattern] of cases) assertRefused(args, 2, pattern);
  assertRefused([], 2, /TILEHOLD_ZONE_PLAYERS_MAX is "-1"/, { TILEHOLD_ZONE_PLAYERS_MAX: "-1" });
  assert.doesNotMatch(assertRefused(["--smtp-url", "smtp://me:hunter2@127.0.0.1"], 2, /smtp-user/), /hunter2/);
});

test("packs stack on the shipped one unless it is left out, and a faulty one stops the start", async () => {
  const pack = scratchFolder();
  writeFileSync(join(pack, "pack.json"), JSON.stringify({ name: "mine", format: 1, title: "My World" }));
  for (const options of [
    { args: ["--pack", pack] },
    { args: ["--no-shipped-pack"], env: { TILEHOLD_PACK: `${SHIPPED_PACK}:${pack}` } },
  ]) {
    const daemon = await startDaemon(options);
    assert.equal((await succeeds(createVisitor(daemon).get("/api/info"))).title, "My World");
    await daemon.stop();
  }
  assertRefused(["--no-shipped-pack", "--pack", pack], 1, /error: /);
  assertRefused(["--map", "absent.tmx"], 1, /absent\.tmx/);
});

test("the state is private, is ./state by default, and is all that is written", async () => {
  const cwd = scratchFolder();
  await serve(["--listen", "localhost:0"], { cwd });
  assert.deepEqual(readdirSync(cwd), ["state"]);
  const mode = (path) => statSync(join(cwd, path)).mode & 0o777;
  assert.deepEqual([mode("state"), mode("state/tilehold.db")], [0o700, 0o600]);
});

test("trying a map leaves the real game's database alone", async () => {
  const cwd = scratchFolder();
  const map = fileURLToPath(new URL("../fixtures/arena/yard.tmj", import.meta.url));
  await serve(["--listen", "localhost:0", "--map", map], { cwd });
  assert.deepEqual(readdirSync(join(cwd, "state")), ["map"]);
});

test("a second daemon is refused the first one's state or port, and does it no harm", async () => {
  const daemon = await startDaemon({ state: join(scratchFolder(), "new/folder") });
  assertRefused(["--state", daemon.state], 1, /another Tilehold is running/);
  assertRefused(["--listen", `127.0.0.1:${daemon.port}`], 1, /cannot listen at .*in use/);
  assertRefused(["--state", iniFile("")], 1, /cannot use the state folder/);
  await signUp(daemon, "Ada");
  assert.ok(runTilehold(["account", "reset-link", "Ada", "--state", daemon.state]).stdout.startsWith(daemon.url));
  await daemon.stop();
});

test("reset-link makes no database where there is none", () => {
  const state = join(scratchFolder(), "typo");
  mkdirSync(state);
  const { status, stderr } = runTilehold(["account", "reset-link", "Ada", "--state", state]);
  assert.deepEqual([status, stderr.includes("--state"), readdirSync(state)], [1, true, []]);
});

test("--lan prints an address for friends, on the same port", async () => {
  const daemon = await startDaemon({ args: ["--lan"] });
  await succeeds(createVisitor(daemon).get("/healthz"));
  await daemon.stop();
  const shared = ADDRESSES.find(({ internal, family }) => !internal && family === "IPv4");
  const expected = shared ? `can join at http://${shared.address}:${daemon.port}\n` : "no network address";
  assert.ok(daemon.output().includes(expected), daemon.output());
});

test("it listens on IPv6", { skip: !HAS_IPV6 }, async () => {
  const visit = (printed) => succeeds(createVisitor({ url: /http:\/\/\[::1\]:\d+/.exec(printed)[0] }).get("/healthz"));
  await serve(["--listen", "[::1]:0"], { visit });
});
