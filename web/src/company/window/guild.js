// @ts-check
/** @file The guild's page. */

import { useLayoutEffect, useState } from "preact/hooks";
import { TEXT_MAX } from "../../game/chat.js";
import { t } from "../../text/words.js";
import { html, useElement } from "../../ui/html.js";
import { Button } from "../../ui/parts.js";
import { attempt } from "../logic/deeds.js";
import { holdsRank } from "../logic/ranks.js";
import { guildRequest } from "../logic/requests.js";
import { GUILD } from "../logic/roll.js";
import { Awaited, DeedForm, Requests, Wait, useRoll } from "./parts.js";
import { People } from "./people.js";

/** @typedef {import("./parts.js").PageProps & { guild: import("../logic/roll.js").Guild }} GuildProps */

/** @param {GuildProps} props */
function Message({ desk, guild: { name, message, author_name } }) {
  const { game } = desk;
  const [isEditing, setEditing] = useState(false);
  const box = useElement(HTMLElement);
  useLayoutEffect(() => box.current?.querySelector("input")?.focus(), [isEditing]);
  const mayEdit = holdsRank(game.company.ties, "officer");
  if (!message && !mayEdit) return null;
  const field = { defaultValue: message, maxlength: TEXT_MAX, required: false, autocapitalize: "sentences" };
  const editor = () =>
    html`<${DeedForm}
      ...${{ desk, ...field }}
      deed="setMessage"
      label=${t("guild.message")}
      action="guild.save"
      onDone=${() => setEditing(false)}
    />`;
  const isAnothers = message && author_name !== game.model.profiles.get(game.model.you)?.name;
  const report = () => attempt(game, "reportMessage", { name, text: message });
  const text = () =>
    html`<blockquote>
        ${message && html`<p dir="auto">${message}</p>`}
        <small class="hint">
          ${message ? (author_name ? t("guild.author", { name: author_name }) : t("guild.message")) : t("guild.noMessage")}
        </small>
      </blockquote>
      ${mayEdit && html`<${Button} aria-label=${t("guild.editMessage")} onClick=${() => setEditing(true)}>${t("guild.edit")}<//>`}
      ${isAnothers && html`<${Button} aria-label=${t("deed.reportMessage")} onClick=${report}>${t("guild.report")}<//>`}`;
  return html`<div class="message" ref=${box}>${isEditing && mayEdit ? editor() : text()}</div>`;
}

/** @param {GuildProps} props */
function Hall({ desk, onSomeone, guild }) {
  const { game } = desk;
  const { ties } = game.company;
  const button = (/** @type {"leaveGuild" | "disbandGuild"} */ deed) =>
    html`<${Button} aria-label=${t(`deed.${deed}`)} onClick=${() => attempt(game, deed)}>${t(`brief.${deed}`)}<//>`;
  return html`<div class="pending">
      <h3 class="title"><bdi>${guild.name}</bdi></h3>
      ${button("leaveGuild")} ${holdsRank(ties, "leader") && button("disbandGuild")}
    </div>
    <${Message} ...${{ desk, guild }} />
    <${People} ...${{ desk, onSomeone }} list="roster" people=${guild.members} />
    <${Awaited}
      game=${game}
      people=${guild.invited}
      withdraw=${holdsRank(ties, "officer") ? "uninvite" : undefined}
    />`;
}

/** @param {import("./parts.js").PageProps} props */
export function GuildPage({ desk, onSomeone }) {
  const { game } = desk;
  const roll = useRoll(game, GUILD);
  const { guild, invitations = [] } = roll.answer ?? {};
  const requests = invitations.map((invitation) => guildRequest({ ...invitation, name: invitation.player_name }));
  const outside = () =>
    html`<${Requests} game=${game} requests=${requests} />
      <p class="empty">${t("guild.none")}</p>`;
  return html`<div class="page scrolls">
      <${Wait} roll=${roll} />
      ${guild ? html`<${Hall} ...${{ desk, onSomeone, guild }} />` : roll.answer && outside()}
    </div>
    ${guild === null && html`<${DeedForm} desk=${desk} deed="foundGuild" label=${t("guild.name")} action="guild.found" />`}
    ${
      guild &&
      holdsRank(game.company.ties, "member") &&
      html`<${DeedForm} desk=${desk} deed="inviteToGuild" label=${t("company.name")} action="company.invite" />`
    }`;
}
