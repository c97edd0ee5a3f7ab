// @ts-check
/** @file The wardrobe's window, which opens when it is asked for, or when a file is dropped or pasted on the game. */

import { useEffect, useState } from "preact/hooks";
import { actionOf } from "../input/bindings.js";
import { t } from "../text/words.js";
import { html, useElement } from "../ui/html.js";
import { Dialog } from "../ui/parts.js";
import { fetchCollection, spritesChanged } from "./api.js";
import { Fitting } from "./fitting.js";
import { Intake } from "./intake.js";
import { wardrobeWanted } from "./opening.js";
import { ownLookSheet } from "./own-look.js";
import { Rail } from "./rail.js";
import { useReceivedFiles } from "./receiving.js";
import { readSource } from "./source.js";

/** @import { Game, Stage } from "../game/game.js" */
/** @import { Collection, Sprite } from "./api.js" */

/**
 * What the open window shows: a sheet being tried on, or else the player's looks, perhaps with news or an error.
 * @typedef {{ source?: import("./source.js").Source, news?: string, error?: string }} Showing
 */

/** @param {number | undefined} worn Fetches again when this changes, as it may from another device. */
function useCollection(worn) {
  const [fetched, setFetched] = useState(/** @type {{ collection?: Collection, error?: string }} */ ({}));
  useEffect(() => {
    let latest = 0;
    async function refresh() {
      const request = ++latest;
      const answer = await fetchCollection().then(
        (collection) => ({ collection, error: undefined }),
        ({ message }) => ({ error: message }),
      );
      if (request === latest) setFetched((before) => ({ ...before, ...answer }));
    }
    refresh();
    const stopListening = spritesChanged.listen(refresh);
    return () => (latest++, stopListening());
  }, [worn]);
  return fetched;
}

/** @param {Collection} collection Why it has no room for another sprite, if it has none. */
function fullnessOf({ items, pending_max, kept_max }) {
  const pending = items.filter(({ status }) => status === "pending").length;
  if (pending >= pending_max) return t("wardrobe.tooManyPending", { count: pending });
  return items.length >= kept_max ? t("wardrobe.tooMany", { count: items.length }) : undefined;
}

/** @param {{ game: Game, stage: Stage, showing: Showing, show: (showing: Showing) => void, onFile: (file: File) => void }} props */
function Contents({ game: { model }, stage, showing: { source, news, error }, show, onFile }) {
  const profile = model.profiles.get(model.you);
  const { collection, error: fetchError } = useCollection(profile?.sprite);
  const ownLook = ownLookSheet(stage.catalogue.looks, profile?.look ?? []);
  if (source) {
    return html`<${Fitting}
      key=${source}
      ...${{ source, stage, ownLook }}
      full=${collection && fullnessOf(collection)}
      onSent=${(/** @type {Sprite} */ { title }) => show({ news: t("wardrobe.sent", { title }) })}
      onBack=${() => show({})}
    />`;
  }
  /** @type {import("./rail.js").OnChange} */
  const onChange = (change) => {
    show({});
    change.catch(({ message }) => show({ error: message }));
  };
  const isWaiting = collection?.items.at(0)?.status === "pending";
  return html`<div class="looks">
    ${(error ?? fetchError) && html`<p class="error" role="alert">${error ?? fetchError}</p>`}
    ${news && isWaiting && html`<p class="news" role="status">${news}</p>`}
    <${Rail} ...${{ collection, ownLook, onChange }} />
    <${Intake} onFile=${onFile} />
  </div>`;
}

/** @param {{ game: Game }} props */
export function Wardrobe({ game }) {
  const [showing, show] = useState(/** @type {Showing | undefined} */ (undefined));
  const onFile = (/** @type {File} */ file) =>
    readSource(file).then(
      (source) => show({ source }),
      ({ message }) => show({ error: message }),
    );
  const isDragging = useReceivedFiles(onFile);
  useEffect(() => wardrobeWanted.listen(() => show({})), []);

  const frame = useElement(HTMLElement);
  // What is new is at the top, and a phone may be scrolled far from it.
  useEffect(() => {
    if (showing?.source ?? showing?.news ?? showing?.error) frame.current?.querySelector("dialog")?.scrollTo(0, 0);
  }, [showing]);

  const dropHint = isDragging && html`<p class="drop-hint">${t("intake.dropHere")}</p>`;
  if (!showing || !game.stage) return dropHint;
  const close = () => show(undefined);
  /** @param {KeyboardEvent} event The key that opened it closes it, unless that would lose a fitting. */
  function onKeyDown(event) {
    if (actionOf(event.code) !== "wardrobe" || event.ctrlKey || event.metaKey || event.repeat || showing?.source)
      return;
    event.stopPropagation();
    close();
  }
  return html`<div class="wardrobe" ref=${frame} onKeyDown=${onKeyDown}>
    <${Dialog} title=${t(showing.source ? "fitting.title" : "wardrobe.title")} onClose=${close}>
      <${Contents} stage=${game.stage} ...${{ game, showing, show, onFile }} />
      ${dropHint}
    <//>
  </div>`;
}
