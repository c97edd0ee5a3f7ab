// @ts-check
/** @file What can be done with something in the world, on a card beside it. Play goes on meanwhile. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { partyChoices } from "../company/logic/choices.js";
import { attempt } from "../company/logic/deeds.js";
import { engage, inviteToTrade } from "../game/actions.js";
import { Actor } from "../game/actor.js";
import { examine, nameOfSubject } from "../game/examining.js";
import { follow } from "../game/following.js";
import { t } from "../text/words.js";
import { Grid } from "../ui/grid.js";
import { html, useElement } from "../ui/html.js";
import { Button } from "../ui/parts.js";
import { Tip } from "../ui/tip.js";

/** @import { Subject } from "../game/scene.js" */
/** @typedef {{ subject: Subject, at: import("../view/world.js").Pointer, isByKey?: boolean }} Asking */
/** @typedef {import("./units.js").PanelProps & { asking: Asking, onPlayer: (name: string) => void, onClose: () => void }} Props */

/** The side of the square round the pointer that the card keeps clear of, in CSS pixels. */
const CLEARANCE = 32;

/** @type {(props: Props) => [label: string, run: () => void][]} */
function choicesOf({ game, asking: { subject }, onPlayer }) {
  if (subject.verb) return [[t(`verb.${subject.verb}`), () => engage(game, subject)]];
  const profile = subject instanceof Actor && !subject.kind && game.model.profiles.get(subject.id);
  if (!profile) return [];
  const { name } = profile;
  /** @type {ReturnType<typeof choicesOf>} */
  const invitation = [[t("deed.inviteToParty"), () => attempt(game, "inviteToParty", { name })]];
  return [
    [t("trade.title"), () => inviteToTrade(game, subject.id)],
    ...(partyChoices(game, { name }).includes("inviteToParty") ? invitation : []),
    [t("verb.follow"), () => follow(game, subject.id)],
    [t("player.more"), () => onPlayer(name)],
  ];
}

/** @param {Props} props */
export function SubjectMenu(props) {
  const { game, stage, asking, onClose } = props;
  const { subject, at, isByKey } = asking;
  const menu = useElement(HTMLElement);
  const [isExamined, setExamined] = useState(false);
  const isGone =
    subject.hasLeft || ![stage.scene.actors, stage.scene.props].some((all) => all.get(subject.id) === subject);
  useEffect(() => void (isGone && onClose()), [isGone]);
  useLayoutEffect(() => {
    if (isByKey) menu.current?.querySelector("button")?.focus();
    const listening = new AbortController();
    const isInside = (/** @type {Event} */ event) =>
      event.composedPath().some((node) => node === menu.current?.parentElement);
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      if (event.key === "Escape") event.stopPropagation();
      if (event.key === "Escape" || !(isInside(event) || event.repeat)) onClose();
    }
    const options = { capture: true, signal: listening.signal };
    addEventListener("keydown", onKey, options);
    addEventListener("pointerdown", (event) => isInside(event) || onClose(), options);
    // It opens under the button that is still down.
    addEventListener("contextmenu", (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, []);

  const name = nameOfSubject(subject, game.model, stage.catalogue);
  const box = new DOMRect(at.clientX - CLEARANCE / 2, at.clientY - CLEARANCE / 2, CLEARANCE, CLEARANCE);
  const anchor = { current: { getBoundingClientRect: () => box } };
  const findings = isExamined ? examine(subject, game.model, stage.catalogue) : [];
  const buttons = choicesOf(props).map(
    ([label, run], index) =>
      html`<${Button} kind=${index ? "choice" : "primary"} onClick=${() => (onClose(), run())}>${label}<//>`,
  );
  return html`<${Tip} ...${{ anchor, name }} lines=${[]} kind="chosen" role="dialog" aria-label=${name}>
    <div role="status">${findings.map((text) => html`<p class="prose">${text}</p>`)}</div>
    <div ref=${menu}>
      <${Grid} kind="actions" label=${t("player.options", { name })}>
        ${buttons}
        <${Button} aria-expanded=${isExamined} onClick=${() => setExamined(!isExamined)}>${t("verb.examine")}<//>
      <//>
    </div>
  <//>`;
}
