/** @file A builder's use of the draft, through its routes. */

import { succeeds } from "./http.js";

/** `visitor` has the `build` permission. */
export function draftOf(visitor) {
  const get = (route, fields) => visitor.get(`/api/build/${route}?${new URLSearchParams(fields)}`);
  const post = (route, fields) => visitor.post(`/api/build/${route}`, fields);
  const index = () => succeeds(get("index"));
  const read = (name, more) => succeeds(get("document", { name, ...more }));

  /** Saves over whatever is there. Each of `values` is a document's value, or a function of its present one. */
  async function write(values) {
    const changes = [];
    for (const [name, change] of Object.entries(values)) {
      const { revision, value } = await read(name);
      changes.push({ name, revision, value: typeof change === "function" ? change(value) : change });
    }
    return (await succeeds(post("save", { changes }))).revisions;
  }

  return {
    get,
    post,
    index,
    read,
    write,
    upload: (name, revision, body) =>
      visitor.send("POST", `/api/build/upload?${new URLSearchParams({ name, revision })}`, { body }),
    import: (query, body) => visitor.send("POST", `/api/build/import?${new URLSearchParams(query)}`, { body }),
    /** A document's row in the index, if it has one. */
    row: async (name) => (await index()).documents.find((each) => each.name === name),
    /** Posts to a route that takes a document's name and its present revision. */
    choose: async (route, name, more) => post(route, { name, revision: (await read(name)).revision, ...more }),
    /** Resolves to the response. */
    publish: async (note) => post("publish", { draft: (await index()).draft, note }),
  };
}

/** For `write`: a definition with these keys changed. */
export const amended = (keys) => (value) => ({ ...value, ...keys });

/** What any player is given. */
export async function catalogueOf(daemon) {
  const { catalogue_url } = await (await fetch(`${daemon.url}/api/info`)).json();
  return (await fetch(daemon.url + catalogue_url)).json();
}

/** The name that players see for an item, or undefined if they have no such item. */
export const itemName = async (daemon, key) => (await catalogueOf(daemon)).items.find((item) => item.key === key)?.name;
