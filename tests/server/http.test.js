import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { startDaemon } from "../support/daemon.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";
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

/** `closed` resolves to all that the server said. */
async function openSocket(localAddress) {
  const socket = connect({ host: "127.0.0.1", port: daemon.port, localAddress });
  let heard = "";
  socket.on("data", (bytes) => (heard += bytes)).on("error", () => {});
  const closed = new Promise((resolve) => socket.on("close", () => resolve(heard)));
  await once(socket, "connect");
  return { socket, closed };
}

async function sendRaw(text) {
  const { socket, closed } = await openSocket();
  socket.write(text);
  return closed;
}

/** Sends all of an upload but its last byte. */
async function beginUpload(size) {
  const [uploader] = seedVisitors(daemon, [{ name: `Uploader ${size}` }]);
  const upload = await openSocket();
  upload.socket.write(
    `POST /api/sprites/preview HTTP/1.1\r\nHost: here\r\nCookie: ${uploader.cookieHeader()}\r\n` +
      `Connection: close\r\nContent-Length: ${size}\r\n\r\n${"z".repeat(size - 1)}`,
  );
  return upload;
}

// Started first and judged last, so that the other tests run while they wait.
const [largeUpload, smallUpload] = [await beginUpload(1 << 20), await beginUpload(100)];
smallUpload.closed.then(() => largeUpload.socket.write("z"));
const trickler = await openSocket();
trickler.socket.write("GET / HTTP/1.1\r\nX-Slow: ");
const trickle = setInterval(() => trickler.socket.write("z"), 500).unref();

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
  for (const path of [...paths, "/assets/", `/assets/${"0".repeat(32)}`, "/%ff", "*"])
    assert.equal((await refused(visitor.get(path), "not_found")).headers["cache-control"], "no-store");
});

test("each documented route takes its own method alone, and each write only from our pages", async () => {
  const read = (page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), "utf8");
  const docs = ["api", "api-sprites", "api-staff"].map(read).join("");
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

test("a body over 8 KiB is refused, however it is sent", async () => {
  const logOut = (size, headers) => visitor.send("POST", "/api/logout", { body: "{}".padEnd(size), headers });
  for (const headers of [{}, { "transfer-encoding": "chunked" }]) {
    await succeeds(logOut(8192, headers));
    for (const size of [8193, 1 << 20]) await refused(logOut(size, headers), "too_large");
  }
  assert.match(await sendRaw("POST /api/login HTTP/1.1\r\nHost: x\r\nContent-Length: 9999999999\r\n\r\n"), /^\S+ 413/);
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
    const { socket } = await openSocket();
    socket.write(sent, () => socket.resetAndDestroy());
  }
  const heard = await sendRaw(`${login}GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n`);
  assert.deepEqual(heard.match(/HTTP\/1.1 \d+/g), ["HTTP/1.1 401", "HTTP/1.1 200"]);
});

test("one address cannot take every connection", async () => {
  const held = [];
  while (held.length < 1024) held.push(await openSocket("127.0.0.2"));
  await assert.rejects(createVisitor(daemon, { from: "127.0.0.2" }).get("/healthz"), { code: /ECONNRESET|EPIPE/ });
  await succeeds(visitor.get("/healthz"));
  for (const { socket } of held) socket.destroy();
});

test("a request that trickles in is cut off", { timeout: 60_000 }, async () => {
  assert.equal(await trickler.closed, "");
  clearInterval(trickle);
});

test("an upload has more time for each byte that it has sent", { timeout: 60_000 }, async () => {
  assert.equal(await smallUpload.closed, "");
  assert.match(await largeUpload.closed, /^HTTP\/1.1 400 .*bad_image/s);
});
