// @ts-check
/** @file Chooses between the account pages and the game. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { call, fetchAccount, fetchCatalogue } from "./account/api.js";
import { Front } from "./account/front.js";
import { PAGES } from "./account/pages.js";
import { RecoveryCode } from "./account/recovery-code.js";
import { useInvitation } from "./account/sign-up.js";
import { playtestAttended } from "./builder/attendance.js";
import { Building } from "./hud/building.js";
import { Play } from "./hud/play.js";
import { phrase } from "./text/phrases.js";
import { tonguesChanged } from "./text/tongues.js";
import { t } from "./text/words.js";
import { html, useSignal } from "./ui/html.js";
import { hasSeen, markSeen } from "./ui/memory.js";

/** @import { Account, Info } from "./account/api.js" */
/** @import { Ban } from "./account/log-in.js" */
/** @import { PageName } from "./account/pages.js" */
/** @import { MessageKey } from "./text/words.js" */

/**
 * With no `page`, the account is playing, or is being shown its new recovery code.
 * @typedef {{ page?: PageName, account?: Account, farewell?: MessageKey, ban?: Ban }} Place
 */

const RETRY_MS = 3000;
/** @type {Record<string, PageName>} */
const MAILED_PAGES = { "/reset": "reset", "/confirm": "confirm" };

async function fetchSite() {
  /** @type {Info} */
  const info = await call("/api/info");
  return { info, looks: (await fetchCatalogue(info.catalogue_url)).looks };
}

/** @type {(account: Account | undefined, invitation?: string) => Place} */
const homeOf = (account, invitation) =>
  account ? { account } : { page: hasSeen("played") && !invitation ? "logIn" : "signUp" };

function usePlaytest() {
  const [playtest, setPlaytest] = useState(playtestAttended);
  useEffect(() => addEventListener("hashchange", () => setPlaytest(playtestAttended())), []);
  return playtest;
}

export function App() {
  const [site, setSite] = useState(/** @type {Awaited<ReturnType<typeof fetchSite>> | undefined} */ (undefined));
  const [place, setPlace] = useState(/** @type {Place} */ ({}));
  const [failures, setFailures] = useState(0);
  const invitation = useInvitation();
  const playtest = usePlaytest();
  useSignal(tonguesChanged);

  useEffect(() => {
    Promise.all([fetchSite(), fetchAccount()]).then(
      ([site, account]) => {
        const page = MAILED_PAGES[location.pathname];
        setPlace(page ? { page, account } : homeOf(account, invitation));
        setSite(site);
      },
      () => setTimeout(() => setFailures(failures + 1), RETRY_MS),
    );
  }, [failures]);
  useLayoutEffect(() => void (site && (document.title = phrase(site.info.title))));

  if (!site) return html`<main class="loading" role="status">${t(failures ? "error.unreachable" : "loading")}</main>`;

  const go = (/** @type {Place} */ next) => {
    if (!playtest) history.replaceState(null, "", "/"); // A used token does not belong in the history.
    if (next.account) markSeen("played");
    setPlace(next);
  };
  const { page, account, farewell, ban } = place;
  const { title, mail } = site.info;

  if (page) {
    return html`<${Front} title=${title} heading=${t(ban ? "logIn.action" : `${page}.title`)} wide=${page === "signUp"}>
      ${farewell && html`<p class="news" role="status">${t(farewell)}</p>`}
      <${PAGES[page]}
        ...${site}
        ban=${ban}
        invitation=${invitation}
        token=${location.hash.slice(1)}
        go=${(/** @type {PageName} */ page) => go({ page })}
        onAccount=${(/** @type {Account} */ account) => go({ account })}
        onDone=${() => go(homeOf(account))}
      />
    <//>`;
  }
  if (account?.recovery_code) {
    const play = () => go({ account: { ...account, recovery_code: undefined } });
    return html`<${Front} title=${title} heading=${t("recoveryCode.title")}>
      <${RecoveryCode} code=${account.recovery_code} onDone=${play} />
    <//>`;
  }
  const leave = (/** @type {MessageKey} */ farewell) => go({ page: "logIn", farewell });
  const onBan = (/** @type {Ban} */ ban) => go({ page: "logIn", ban });
  // A play-test is a sitting of its own, so that nothing is compared with or left over from the real one.
  return html`<${Play} key=${playtest} ...${{ account, mail, onBan }} onLeave=${leave} />
    <${Building} ...${{ account, playtest }} />`;
}
