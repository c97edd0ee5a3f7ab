// @ts-check
/** @file The game's screen: the world, and the panels over it. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { fetchAccount } from "../account/api.js";
import { may } from "../account/permissions.js";
import { Settings } from "../account/settings.js";
import { playtestAttended } from "../builder/attendance.js";
import { isStudioShown, layBeneath, openStudio, studioMoved } from "../builder/opening.js";
import { Doubt } from "../company/asking.js";
import { PartyFrames } from "../company/frames.js";
import { attack } from "../game/actions.js";
import { Game } from "../game/game.js";
import { changesAccount, isOfSprite } from "../game/tidings.js";
import { Carried } from "../panels/carrying.js";
import { Desk } from "../panels/logic/desk.js";
import { Question } from "../panels/question.js";
import { Windows } from "../panels/windows.js";
import { followArrow } from "../quests/arrow.js";
import { Conversation } from "../quests/conversation.js";
import { Fanfares } from "../quests/fanfares.js";
import { Finale } from "../quests/finale.js";
import { Guide } from "../quests/logic/guide.js";
import { Tracker } from "../quests/tracker.js";
import { tongues, tonguesChanged } from "../text/tongues.js";
import { classes, html, useElement, useSignal } from "../ui/html.js";
import { handOn, hasSeen, markSeen, takeOver } from "../ui/memory.js";
import { NewVersion, lookForNewVersion } from "../ui/new-version.js";
import { preferences, preferencesChanged } from "../ui/preferences.js";
import { loadContent } from "../view/content.js";
import { Wardrobe } from "../wardrobe/wardrobe.js";
import { spritesChanged } from "../wardrobe/api.js";
import { Announcer } from "./announcer.js";
import { ChatPanel } from "./chat.js";
import { Diagnostics } from "./diagnostics.js";
import { DutyBadge } from "./duty.js";
import { Menu } from "./menu.js";
import { Minimap } from "./minimap.js";
import { Death, Help, LinkNotice, Loading, Notices, Wounds } from "./notices.js";
import { createPerformer } from "./performing.js";
import { PlayerMenu } from "./player-menu.js";
import { SkillBar } from "./skill-bar.js";
import { SubjectMenu } from "./subject-menu.js";
import { Units } from "./units.js";
import { World } from "./world.js";

function openSocket() {
  const query = playtestAttended() ? `?playtest=${playtestAttended()}` : "";
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws${query}`);
  // Not at the welcome, which an outdated page may be unable to read.
  socket.addEventListener("open", () => lookForNewVersion("/"));
  return socket;
}

const createGame = () =>
  new Game({
    openSocket,
    isLoggedOut: () =>
      fetchAccount().then(
        (account) => !account,
        () => false,
      ),
    loadContent,
  });

/** @type {(game: Game, atLogIn: import("../account/api.js").Account) => import("../account/api.js").Account} */
function useCurrentAccount({ tidings }, atLogIn) {
  const [account, setAccount] = useState(atLogIn);
  // If it cannot be fetched, the old one serves: the server checks every request for itself.
  const refresh = () =>
    fetchAccount().then(
      (fresh) => fresh && setAccount(fresh),
      () => {},
    );
  useEffect(() => tidings.heard.listen((notice) => changesAccount(notice) && refresh()), [tidings]);
  return account;
}

/**
 * @param {object} props
 * @param {import("../account/api.js").Account} props.account
 * @param {boolean} props.mail
 * @param {(farewell: import("../text/words.js").MessageKey) => void} props.onLeave
 * @param {(ban: import("../account/log-in.js").Ban) => void} props.onBan
 */
export function Play({ account: atLogIn, mail, onLeave, onBan }) {
  const [game] = useState(createGame);
  const [desk] = useState(() => new Desk(game));
  const [guide] = useState(() => new Guide(desk));
  const [shown, setShown] = useState(() => ({ help: !hasSeen("help"), settings: false, diagnostics: false }));
  const [someone, setSomeone] = useState(/** @type {import("./player-menu.js").Someone | undefined} */ (undefined));
  const [asking, setAsking] = useState(/** @type {import("./subject-menu.js").Asking | undefined} */ (undefined));
  const account = useCurrentAccount(game, atLogIn);
  const chatInput = useElement(HTMLInputElement);
  const riseButton = useElement(HTMLButtonElement);
  const chatKey = `chat.${account.name}`;
  useSignal(game.changed);
  useSignal(desk.changed);
  useSignal(studioMoved);
  // Labels all over the panels follow the keys.
  useEffect(() => preferencesChanged.listen(() => desk.update()), [desk]);
  useEffect(() => tonguesChanged.listen(() => game.reword()), [game]);

  useEffect(() => {
    game.tidings.heard.listen((notice) => isOfSprite(notice) && spritesChanged.emit());
    const unfinished = takeOver(chatKey);
    if (unfinished) game.chat.resume(unfinished);
    layBeneath(game);
    game.link.open();
    return () => game.close();
  }, [game]);
  const { stage, link } = game;
  useEffect(() => {
    if (link.status === "loggedOut") onLeave("farewell.sessionEnded");
    const { reason = "", number = 0 } = game.tidings.expulsion ?? {};
    if (link.status === "banned") onBan({ reason, expires_ms: number || null });
  }, [link.status]);

  const toggle = (/** @type {keyof typeof shown} */ name) => () => setShown((now) => ({ ...now, [name]: !now[name] }));
  const toggleHelp = () => (markSeen("help"), toggle("help")());
  // A line left unfinished is selected, so that the next one replaces it.
  const openChat = () => (chatInput.current?.focus(), chatInput.current?.select());
  /** @type {import("./chat-log.js").Reader["onName"]} */
  const openMenuOf = (name, line) => setSomeone({ name, line });
  const whisperTo = (/** @type {string} */ name) => (game.chat.whisperTo(name), chatInput.current?.focus());
  // The world keeps the first performer that it is given, and a role may change.
  const mayBuild = useRef(false);
  mayBuild.current = may(account, "build");
  const perform = createPerformer(desk, {
    attack: () => (game.isDead ? riseButton.current?.click() : attack(game)),
    guide: () => followArrow(desk, guide),
    chat: openChat,
    build: () => mayBuild.current && game.stage && openStudio(),
    help: toggleHelp,
    settings: toggle("settings"),
    diagnostics: toggle("diagnostics"),
  });

  // It follows the chat by itself, so the game's updates can pass it by.
  const chatPanel = useMemo(
    () => html`<${ChatPanel} game=${game} account=${account} input=${chatInput} onName=${openMenuOf} />`,
    [game, account, tongues],
  );

  return html`<main class=${classes({ play: true, still: preferences().isStill })} inert=${isStudioShown()}>
    <${World} ...${{ desk, guide, perform }} onMenu=${setAsking} />
    ${
      stage &&
      html`<${Wounds} game=${game} />
        <div class="flank left">
          <${Units} game=${game} stage=${stage} onPlayer=${openMenuOf} />
          <${PartyFrames} game=${game} stage=${stage} onSomeone=${setSomeone} />
        </div>
        <div class="flank right">
          <${Minimap} desk=${desk} guide=${guide} />
          <${DutyBadge} duty=${game.model.duty} />
          <${Tracker} desk=${desk} guide=${guide} />
        </div>
        <${SkillBar} desk=${desk} />
        <${Menu} desk=${desk} perform=${perform} mayBuild=${mayBuild.current} />
        ${shown.help && html`<${Help} onClose=${toggleHelp} />`}
        <${Windows} desk=${desk} guide=${guide} onSomeone=${setSomeone} />
        ${guide.talk.conversation && html`<${Conversation} desk=${desk} talk=${guide.talk} />`}
        ${asking && html`<${SubjectMenu} key=${asking} ...${{ game, stage, asking }} onPlayer=${openMenuOf} onClose=${() => setAsking(undefined)} />`}
        ${desk.question && html`<${Question} desk=${desk} question=${desk.question} />`}
        <${Notices} desk=${desk}><${Fanfares} desk=${desk} guide=${guide} /><//>
        <${Finale} desk=${desk} guide=${guide} />
        ${game.isDead && html`<${Death} game=${game} button=${riseButton} />`}`
    }
    ${chatPanel}
    <${Announcer} game=${game} />
    <div class="overlay"><${Carried} desk=${desk} /></div>
    <${Loading} game=${game} />
    <${Wardrobe} game=${game} />
    <${LinkNotice} game=${game} />
    <${NewVersion} beforeReload=${() => handOn(chatKey, game.chat.unfinished)} />
    ${someone && html`<${PlayerMenu} ...${{ game, account, someone }} onWhisper=${whisperTo} onClose=${() => setSomeone(undefined)} />`}
    <${Doubt} game=${game} />
    ${shown.diagnostics && html`<${Diagnostics} game=${game} />`}
    ${
      shown.settings &&
      html`<${Settings} account=${account} mail=${mail} onLeave=${onLeave} onClose=${toggle("settings")} />`
    }
  </main>`;
}
