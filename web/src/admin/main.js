// @ts-check
/** @file Starts the staff's panel. */

import { render } from "preact";
import { followLanguages } from "../text/languages.js";
import { addWords } from "../text/words.js";
import { html } from "../ui/html.js";
import { NewVersion } from "../ui/new-version.js";
import { followTheme } from "../ui/theme.js";
import { App } from "./app.js";
import { ADMIN_MESSAGES } from "./messages.js";

addWords(ADMIN_MESSAGES);
followTheme();
followLanguages("admin");
render(html`<${App} /><${NewVersion} />`, document.body);
