// @ts-check
/** @file Starts the client. */

import { render } from "preact";
import { App } from "./app.js";
import { followLanguages } from "./text/languages.js";
import { html } from "./ui/html.js";
import { followTheme } from "./ui/theme.js";

followTheme();
followLanguages("game");
render(html`<${App} />`, document.body);
