import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { drawArena, readFixture } from "../support/arena.js";
import { daemonFor } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";
import { createVisitor, succeeds } from "../support/http.js";
import { until } from "../support/network.js";

const SITE = "https://game.test";
const GZIP = { "accept-encoding": "gzip" };
const daemon = await startDaemon({ args: ["--public-url", SITE] });
after(() => daemon.stop());
const visitor = createVisitor(daemon);

const tagOf = ({ bytes }, name) => new RegExp(`"${name}"\\s+content="([^"]*)"`).exec(bytes)[1];

test("a link shows the title, and a picture at the public URL that any site may show", async () => {
  const page = await visitor.get("/", { host: "elsewhere.test" });
  assert.deepEqual(
    ["og:title", "twitter:title", "twitter:card"].map((name) => tagOf(page, name)),
    ["Tilehold", "Tilehold", "summary_large_image"],
  );
  assert.ok(!page.bytes.includes("og:url"), "sites would link to it, in place of an invitation");
  const url = new URL(tagOf(page, "og:image"));
  assert.deepEqual([url.origin, url.href], [SITE, tagOf(page, "twitter:image")]);
  const { bytes, headers } = await visitor.get(url.pathname);
  const { width, height } = PNG.sync.read(bytes);
  assert.deepEqual(
    [width, height],
    ["width", "height"].map((side) => Number(tagOf(page, `og:image:${side}`))),
  );
  assert.equal(headers["cross-origin-resource-policy"], "cross-origin");
  assert.equal(page.headers["cross-origin-resource-policy"], "same-origin");
});

test("the page follows a reloaded pack's title, which stays text", async (t) => {
  const args = drawArena({ yard: ["@"] });
  const own = await daemonFor(t, { args });
  const other = createVisitor(own);
  const before = await other.get("/");
  assert.equal(tagOf(before, "og:title"), "Arena");

  const pack = { ...readFixture("pack.json"), title: `"></title>'É' & %SITE%` };
  writeFileSync(join(args.at(-1), "pack.json"), JSON.stringify(pack));
  process.kill(own.pid, "SIGHUP");
  const page = await until("the page has changed", async () => {
    const answer = await other.get("/", { "if-none-match": before.headers.etag });
    return answer.status === 200 && answer;
  });
  const escaped = "&quot;&gt;&lt;/title&gt;&#39;É&#39; &amp; %SITE%";
  assert.equal(tagOf(page, "og:title"), escaped);
  assert.match(tagOf(page, "og:image"), /^\/static\//);
  for (const { bytes } of [page, await other.get("/admin")]) assert.ok(bytes.includes(`<title>${escaped}</title>`));
});

test("a page is compressed, and is not sent again to one who has it", async () => {
  for (const path of ["/", "/admin"]) {
    const [plain, packed] = [await visitor.get(path), await visitor.get(path, GZIP)];
    assert.deepEqual(gunzipSync(packed.bytes), plain.bytes);
    const { etag } = plain.headers;
    for (const held of [etag, `"other", ${etag}`, etag.replace("W/", "")]) {
      const { status, headers } = await visitor.get(path, { ...GZIP, "if-none-match": held });
      assert.deepEqual([status, headers.etag, headers["cache-control"]], [304, etag, "no-cache"]);
    }
    assert.equal((await visitor.get(path, { "if-none-match": '"other"' })).status, 200);
  }
});

test("a 304 has no body to get in the way of the next answer", async () => {
  const socket = connect(daemon.port, "127.0.0.1");
  await once(socket, "connect");
  const start = `GET / HTTP/1.1\r\nHost: x\r\nIf-None-Match: ${(await visitor.get("/")).headers.etag}\r\n`;
  socket.write(`${start}\r\n${start}Connection: close\r\n\r\n`);
  assert.match((await socket.toArray()).join(""), /^(HTTP\/1.1 304 .*\r\n(.+\r\n)+\r\n){2}$/);
});

test("all else that a page loads is named by a hash and cached for ever, and compressed unless it already is", async () => {
  const { catalogue_url } = await succeeds(visitor.get("/api/info"));
  const assets = new Set(String((await visitor.get(catalogue_url)).bytes).match(/\/assets\/\w+/g));
  const files = readdirSync(new URL("../../build/web/static", import.meta.url)).map((name) => `/static/${name}`);
  assert.ok(assets.size && files.length);
  for (const path of [catalogue_url, ...assets, ...files]) {
    const { headers } = await visitor.send("HEAD", path, { headers: GZIP });
    assert.match(path, /-[A-Z0-9]{8}\.\w+$|\/[0-9a-f]{32}$/);
    assert.match(headers["cache-control"], /immutable/, path);
    assert.equal(headers["content-encoding"], /png|woff2/.test(headers["content-type"]) ? undefined : "gzip", path);
  }
});
