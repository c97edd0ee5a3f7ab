import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { startDaemon } from "../support/daemon.js";
import { seedAccounts } from "../support/database.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { limit, limits } from "../support/limits.js";
import { openPeer, requestFor, upgradeFor } from "../support/peers.js";
import { routeTable, seedVisitors } from "../support/staff.js";

const FOR_EVER = "public, max-age=31536000, immutable";
const HANDSHAKE = {
  connection: "keep-alive, Upgrade",
  upgrade: "WebSocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": "dGhlIHNhbXBsZSBub25jZQ==",
};
const daemon = await startDaemon();
after(() => daemon.stop());
const visitor = createVisitor(daemon);

/** Resolves to all that the server said. */
async function sendRaw(text) {
  const peer = await openPeer(daemon);
  peer.socket.write(text);
  return peer.readRest();
}

test("the client's page is served uncached, and its files for ever, gzipped when asked", async () => {
  const page = await visitor.get("/");
  assert.deepEqual([page.status, page.headers["content-type"]], [200, "text/html; charset=utf-8"]);
  assert.equal(page.headers["cache-control"], "no-cache");
  for (const path of ["/reset", "/confirm", "/?from=friend"])
    assert.deepEqual((await visitor.get(path)).bytes, page.bytes);

  const [script] = /\/static\/[\w-]+\.js/.exec(page.bytes);
  const plain = await visitor.get(script, { "accept-encoding": "br, gzip;q=0" });
  const packed = await visitor.get(script, { "accept-encoding": "br, GZIP;q=0.5" });
  assert.deepEqual([plain.headers["cache-control"], plain.headers.vary], [FOR_EVER, "Accept-Encoding"]);
  assert.match(plain.headers["content-type"], /^text\/javascript/);
  assert.equal(packed.headers["content-encoding"], "gzip");
  assert.deepEqual(gunzipSync(packed.bytes), plain.bytes);

  const head = await visitor.send("HEAD", script);
  assert.deepEqual([head.bytes.length, Number(head.headers["content-length"])], [0, plain.bytes.length]);
});

test("an asset is the same with and without gzip", async () => {
  const { catalogue_url } = await succeeds(visitor.get("/api/info"));
  const plain = await visitor.get(catalogue_url);
  const packed = await visitor.get(catalogue_url, { "accept-encoding": "gzip" });
  assert.ok(plain.json);
  assert.deepEqual(gunzipSync(packed.bytes), plain.bytes);
  assert.equal(packed.headers["cache-control"], FOR_EVER);
});

test("every answer has the security headers", async () => {
  for (const path of ["/", "/healthz", "/api/me", "/nowhere"]) {
    const { headers } = await visitor.get(path);
    assert.match(headers["content-security-policy"], /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/);
    assert.doesNotMatch(headers["content-security-policy"], /unsafe/);
    assert.equal(headers["x-content-type-options"], "nosniff");
  }
});

test("no path reaches the disk, and a refusal is never cached", async () => {
  const paths = ["/static/", "/static/../index.html", "/static/%2e%2e/%2e%2e/bin/tilehold", "/tilehold.db", "/api/"];
  for (const up of ["../", "..%2f", "%2e%2e/", "%252e%252e/", "..\\", "%c0%ae%c0%ae/"])
    for (const root of ["/", "//", "/static/", "/assets/"])
      paths.push(`${root}${up}bin/tilehold`, root + up.repeat(2) + "package.json");
  for (const path of [...paths, "/assets/", `/assets/${"0".repeat(32)}`, "/%ff", "*"])
    assert.equal((await refused(visitor.get(path), "not_found")).headers["cache-control"], "no-store");
});

test("each documented route takes its own method alone, and each write only from our pages", async () => {
  const read = (page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), "utf8");
  const docs = ["api", "api-social", "api-sprites", "api-staff", "api-builder"].map(read).join("");
  const routes = [...docs.matchAll(/`(GET|POST) (\/[^\s`]+)`/g)];
  const documented = routes.map(([, method, path]) => `${method} ${path}`);
  for (const { method, path } of routeTable()) assert.ok(documented.includes(`${method} ${path}`), path);
  for (const [, method, path] of routes) {
    const { headers } = await refused(visitor.send(method === "GET" ? "POST" : "GET", path), "wrong_method");
    assert.ok(headers.allow.startsWith(method));
    if (method === "GET" && path !== "/ws") continue;
    for (const origin of ["http://evil.test", "null", "http://127.0.0.1:1", `${daemon.url}.evil.test`])
      await refused(visitor.send(method, path, { headers: { origin } }), "foreign_origin");
  }
});

test("with no public URL, Origin must match Host, whatever name that is", async () => {
  await succeeds(visitor.post("/api/logout", {}, { origin: daemon.url }));
  await succeeds(visitor.post("/api/logout", {}, { origin: "http://den.test:8080", host: "den.test:8080" }));
});

test("with a public URL, only it is our Origin, and https makes cookies Secure", async () => {
  const own = await startDaemon({ args: ["--public-url", "HTTPS://Game.test:443/"] });
  const register = (headers) => createVisitor(own).post("/api/register", { name: "Ada", password: PASSWORD }, headers);
  for (const origin of [own.url, "http://game.test"]) await refused(register({ origin }), "foreign_origin");
  const { headers } = await register({ origin: "https://game.test" });
  assert.deepEqual(
    headers["set-cookie"].map((cookie) => cookie.endsWith("; Secure")),
    [true, true],
  );
  assert.ok(headers["strict-transport-security"]);
  await own.stop();
});

test("an upgrade needs a sound handshake and a session", async () => {
  await refused(visitor.get("/ws", HANDSHAKE), "no_session");
  await refused(visitor.get("/ws", { ...HANDSHAKE, cookie: "tilehold_session=forged" }), "no_session");
  const player = await signUp(daemon, "Upgrader");
  for (const name of Object.keys(HANDSHAKE))
    await refused(player.get("/ws", { ...HANDSHAKE, [name]: "8" }), "upgrade_required");
});

test("a malformed body is refused", async () => {
  const bodies = ["{", "[]", "null", "name=Ada&password=x", "[".repeat(8000), '{"name":"a\\u0000b","password":"x"}'];
  const notUtf8 = Buffer.from('{"name":"\xff","password":"x"}', "latin1");
  for (const body of [...bodies, "", notUtf8, '{"name":"a","name":"b","password":"x"}'])
    await refused(visitor.send("POST", "/api/login", { body }), "bad_request");
});

test("a body that is too large is refused, however it is sent", async () => {
  const logOut = (size, headers) => visitor.send("POST", "/api/logout", { body: "{}".padEnd(size), headers });
  for (const headers of [{}, { "transfer-encoding": "chunked" }]) {
    await succeeds(logOut(limit("JSON body"), headers));
    for (const size of [limit("JSON body") + 1, 1 << 20]) await refused(logOut(size, headers), "too_large");
  }
});

test("a body is read before its refusal, unless it is huge", async () => {
  const [fields, upload] = limits("Body that is read before its refusal");
  for (const [path, most] of Object.entries({ "/api/login": fields, "/api/sprites/preview": upload })) {
    const start = (size) => requestFor(path, `Content-Length: ${size}`).replace("GET", "POST");
    const heard = await sendRaw(start(most) + "z".repeat(most) + start(most + 1));
    assert.deepEqual(heard.match(/HTTP\/1.1 \d+/g), ["HTTP/1.1 413", "HTTP/1.1 413"]);
  }
});

test("what is not HTTP gets a refusal or a close", async () => {
  const start = "POST /api/login HTTP/1.1\r\nHost: x\r\n";
  const requests = [
    "\x16\x03\x01nonsense\r\n\r\n",
    `${start}Content-Length: -1\r\n\r\n`,
    `${start}Transfer-Encoding: chunked\r\n\r\nzz\r\n`,
    `${start}Cookie: ${"x".repeat(100_000)}\r\n\r\n`,
    `GET /${"x".repeat(100_000)} HTTP/1.1\r\n\r\n`,
  ];
  for (const request of requests) assert.match(await sendRaw(request), /^$|^HTTP\/1.1 4/);
  await succeeds(visitor.get("/healthz"));
});

test("one connection serves several requests in order, and may vanish in the middle of one", async () => {
  const body = JSON.stringify({ name: "Nobody", password: PASSWORD });
  const login = `POST /api/login HTTP/1.1\r\nHost: x\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
  for (const sent of [login, login.slice(0, -5)]) {
    const { socket } = await openPeer(daemon);
    socket.write(sent, () => socket.resetAndDestroy());
  }
  const heard = await sendRaw(`${login}GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n`);
  assert.deepEqual(heard.match(/HTTP\/1.1 \d+/g), ["HTTP/1.1 401", "HTTP/1.1 200"]);
});

test("a request that could be read in two ways is refused", async () => {
  for (const headers of [
    ["Content-Length: 0", "Content-Length: 5"],
    ["Content-Length: 5", "Transfer-Encoding: chunked"],
    ["Host: there"],
    ["Origin: http://here", "Origin: http://there"],
  ]) {
    const heard = await sendRaw(`${requestFor("/healthz", ...headers)}0\r\n\r\n${requestFor("/healthz")}`);
    assert.deepEqual(heard.match(/HTTP\/1.1 \d+/g), ["HTTP/1.1 400"], String(headers));
  }
  for (const path of ["/healthz%00.png", "/api/info%00", "/%00"]) await refused(visitor.get(path), "not_found");
  const [member] = seedVisitors(daemon, [{ name: "Member" }]);
  await refused(member.get("/api/sprites/sheet?id=1"), "not_found");
  await refused(member.get("/api/sprites/sheet?id=1%002"), "bad_request");
});

test("headers may be only so large", async () => {
  const [fits, never] = limits("Request headers");
  const ask = async (header, size) => {
    const peer = await openPeer(daemon);
    return peer.ask(requestFor("/healthz", header.padEnd(size, "x"))).finally(() => peer.socket.destroy());
  };
  assert.equal(await ask("Cookie: a=", fits), 200);
  assert.ok([431, undefined].includes(await ask("X-Filler: ", never)));
  for (let size = fits; size <= never; size += 512)
    assert.ok([200, 431, undefined].includes(await ask("Cookie: a=", size)));
});

test("an upgrade may follow other requests, carry many cookies, and spread a list over lines", async () => {
  const [cookie] = seedAccounts(daemon, [{ name: "Latecomer" }]);
  const peer = await openPeer(daemon);
  assert.equal(await peer.ask(requestFor("/healthz").replace("GET", "HEAD")), 200);
  peer.socket.read();
  const cookies = `${cookie}; other=${"x".repeat(12_000)}`;
  assert.equal(await peer.ask(upgradeFor(cookies, "Connection: keep-alive\r\nConnection: Upgrade")), 101);
  peer.socket.write(Buffer.of(0x88, 0x82, 0, 0, 0, 0, 0x03, 0xe8));
  assert.ok((await peer.readRest()).endsWith("\x88\x02\x03\xe8"), "its close is echoed");
});
