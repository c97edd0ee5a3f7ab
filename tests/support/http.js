/** @file Talks HTTP to the daemon as one browser would, but with every header in the test's hands. */

import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";

export const PASSWORD = "purple monkey lantern";

/**
 * A client with its own cookies. `from` is the loopback address that it connects from, such as 127.0.0.2.
 * A proxy may stand for the daemon, with the options that connect to it in `reach`.
 * Requests resolve to `{ status, headers, bytes, json, code }`, where `code` is a refusal's.
 */
export function createVisitor(daemon, { from, headers: usualHeaders } = {}) {
  const { request } = daemon.url.startsWith("https:") ? https : http;
  const cookies = new Map();
  const cookieHeader = () => Array.from(cookies, (pair) => pair.join("=")).join("; ");

  async function send(method, path, { body, headers } = {}) {
    const all = { ...(cookies.size && { cookie: cookieHeader() }), ...usualHeaders, ...headers };
    const outgoing = request(daemon.url, {
      method,
      path,
      headers: all,
      localAddress: from,
      agent: false,
      ...daemon.reach,
    });
    const [response] = await once(outgoing.end(body), "response");
    const bytes = Buffer.concat(await response.toArray());
    for (const line of response.headers["set-cookie"] ?? []) {
      const [name, value] = line.split(";")[0].split("=");
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    const isJson = response.headers["content-type"] === "application/json" && !response.headers["content-encoding"];
    const json = isJson && bytes.length ? JSON.parse(bytes) : undefined;
    return { status: response.statusCode, headers: response.headers, bytes, json, code: json?.error?.code };
  }

  const post = (path, fields = {}, headers) => send("POST", path, { body: JSON.stringify(fields), headers });
  return {
    cookies,
    cookieHeader,
    send,
    post,
    get: (path, headers) => send("GET", path, { headers }),
    logIn: (name, password = PASSWORD) => post("/api/login", { name, password }),
    /** The name that this visitor is logged in under, if any. */
    whoAmI: async () => (await send("GET", "/api/me")).json.name,
  };
}

/** Asserts that a request succeeded, and resolves to its JSON. */
export async function succeeds(pending) {
  const { status, json } = await pending;
  assert.equal(status, 200, JSON.stringify(json));
  return json;
}

/** Asserts that a request was refused with that code, and resolves to its response. */
export async function refused(pending, code) {
  const response = await pending;
  assert.equal(response.code, code, `${response.status} ${response.bytes}`);
  assert.ok(response.status >= 400 && response.json.error.message);
  return response;
}

/** Registers with `PASSWORD`, and resolves to the logged-in visitor, whose `account` is the answer. */
export async function signUp(daemon, name, fields = {}, visitorOptions = {}) {
  const visitor = createVisitor(daemon, visitorOptions);
  const account = await succeeds(visitor.post("/api/register", { name, password: PASSWORD, ...fields }));
  return { ...visitor, account };
}
