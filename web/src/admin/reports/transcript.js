// @ts-check
/** @file The chat round a report, as the server recorded it. */

import { useLayoutEffect } from "preact/hooks";
import { perLocale } from "../../text/tongues.js";
import { classes, html, useElement } from "../../ui/html.js";
import { Badge, PlayerLink } from "../parts/marks.js";
import { useNames } from "../parts/names.js";
import { exactTime, t } from "../words.js";

/** @import { Line } from "./list.js" */

const clock = perLocale((locales) => new Intl.DateTimeFormat(locales, { timeStyle: "medium", hourCycle: "h23" }));

/** @param {{ lines: Line[], accused: number }} props It opens at the reported line. */
export function Transcript({ lines, accused }) {
  const names = useNames();
  const box = useElement(HTMLElement);
  useLayoutEffect(() => {
    const [list, line] = [box.current, box.current?.querySelector(".reported")];
    if (list && line instanceof HTMLElement)
      list.scrollTop = line.offsetTop - (list.clientHeight - line.offsetHeight) / 2;
  }, []);

  const row = (/** @type {Line} */ { time_ms, channel, zone, player, player_name, to, text, reported }) =>
    html`<li class=${classes({ reported, accused: player === accused, whisper: channel === "whisper" })}>
      <time title=${exactTime(time_ms)}>${clock().format(time_ms)}</time>
      <small title=${zone ? names.zone(zone) : undefined}>${t(`reports.channel.${channel}`)}</small>
      <p>
        <${PlayerLink} id=${player} name=${player_name} />
        ${to && html`<span class="quiet">${t("reports.to", { name: to })}</span>`}
        <bdi>${text}</bdi>
        ${reported && html`<${Badge} tone="bad">${t("reports.reported")}<//>`}
      </p>
    </li>`;
  return html`<ol ref=${box} class="transcript" tabindex="0">
    ${lines.map(row)}
  </ol>`;
}
