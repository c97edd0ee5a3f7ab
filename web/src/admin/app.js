// @ts-check
/** @file Chooses between the ways in and the panel. */

import { useEffect } from "preact/hooks";
import { tonguesChanged } from "../text/tongues.js";
import { html, useSignal } from "../ui/html.js";
import { lookForNewVersion } from "../ui/new-version.js";
import { LogIn } from "./entry/log-in.js";
import { Setup, useSetupToken } from "./entry/setup.js";
import { useVisitor } from "./entry/visitor.js";
import { SessionContext } from "./session.js";
import { Shell } from "./shell/shell.js";
import { t } from "./words.js";

export function App() {
  const visitor = useVisitor();
  useSignal(tonguesChanged);
  const [token, forgetToken] = useSetupToken();
  const { info, me, isUnreachable } = visitor;
  const may = (/** @type {import("./session.js").Permission} */ permission) => me?.permissions.includes(permission);
  // The info is fetched afresh now and then, and as soon as a server that was down is back.
  useEffect(() => void (info && lookForNewVersion("/admin")), [info]);

  if (!info)
    return html`<main class="loading" role="status">${t(isUnreachable ? "error.unreachable" : "loading")}</main>`;
  if (token) return html`<${Setup} key=${token} ...${visitor} token=${token} onDone=${forgetToken} />`;
  if (!me) return html`<${LogIn} ...${visitor} />`;
  return html`<${SessionContext} value=${{ ...visitor, may }}><${Shell} /><//>`;
}
