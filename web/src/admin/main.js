// @ts-check
/** @file Starts the staff's panel. */

import { render } from "preact";
import { LANGUAGE } from "../text/messages.js";
import { addWords } from "../text/words.js";
import { html } from "../ui/html.js";
import { NewVersion } from "../ui/new-version.js";
import { App } from "./app.js";
import { ADMIN_MESSAGES } from "./messages.js";

addWords(ADMIN_MESSAGES);
document.documentElement.lang = LANGUAGE;
render(html`<${App} /><${NewVersion} />`, document.body);
