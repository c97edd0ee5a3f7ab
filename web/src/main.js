// @ts-check
/** @file Starts the client. */

import { render } from "preact";
import { App } from "./app.js";
import { LANGUAGE } from "./text/messages.js";
import { html } from "./ui/html.js";

document.documentElement.lang = LANGUAGE;
render(html`<${App} />`, document.body);
