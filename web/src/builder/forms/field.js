// @ts-check
/** @file One field: its label, its widget, its help and its mistakes. */

import { useContext, useId } from "preact/hooks";
import { classes, html } from "../../ui/html.js";
import { GlyphButton } from "../parts.js";
import { t } from "../words.js";
import { FormSetting } from "./context.js";
import { FileField } from "./file.js";
import { List } from "./list.js";
import { isWithin, mistakeIn } from "./mistakes.js";
import { Choice, Colour, Flag, Name, NumberField, Page, Range, Text } from "./plain.js";
import { Members } from "./record.js";
import { Reference } from "./reference.js";
import { fits, isAbsent, resolved, widgetOf } from "./schema.js";
import { Tally } from "./tally.js";
import { helpOf } from "./wording.js";

/** @import { Control, Remark, Schema } from "./context.js" */
/** @import { Widget } from "./schema.js" */

/** These hold other fields. */
const GROUPS = ["record", "list", "tally"];

/** These leave room for their help beside them. */
const BRIEF = ["number", "range", "flag", "choice", "name", "story_flag"];

/** @type {(widget: Widget) => import("preact").ComponentType<Control>} A function, since the groups import this file. */
const componentOf = (widget) =>
  ({
    number: NumberField,
    range: Range,
    flag: Flag,
    text: Text,
    page: Page,
    name: Name,
    story_flag: Name,
    choice: Choice,
    colour: Colour,
    image: FileField,
    sheet: FileField,
    script: FileField,
    reference: Reference,
    record: Members,
    list: List,
    tally: Tally,
  })[widget];

/** @type {(within: Element | null, place: string) => void} Goes to that field, or to the nearest that holds it. */
export function focusField(within, place) {
  const fields = Array.from(/** @type {NodeListOf<HTMLElement>} */ (within?.querySelectorAll("[data-place]") ?? []));
  const field = place ? fields.findLast(({ dataset }) => isWithin(place, dataset.place ?? "")) : fields.at(0);
  const control = field?.querySelector(".value :is(input, select, textarea, button:not(.glyph))");
  /** @type {HTMLElement | null | undefined} */ (control ?? field?.querySelector("button"))?.focus({
    preventScroll: true,
  });
  (control ?? field)?.scrollIntoView({ block: "nearest" });
}

/** @param {{ remarks: Omit<Remark, "place">[], id?: string }} props */
export const Remarks = ({ remarks, id }) =>
  html`<div class="remarks" id=${id}>
    ${remarks.map(({ severity, cause }) => html`<p class=${severity}>${cause}</p>`)}
  </div>`;

/**
 * The schema's own objection comes at once, and says the same as the check's will.
 * @type {(schema: Schema | undefined, value: unknown, place: string, isNeeded?: boolean) => Omit<Remark, "place">[]}
 */
export function useRemarks(schema, value, place, isNeeded) {
  const { pack, faults } = useContext(FormSetting);
  const cause = schema ? mistakeIn(schema, value, { pack, isNeeded }) : t("mistake.stray");
  if (!cause) return faults.filter((fault) => fault.place === place);
  // What is yet to be filled in is no mistake.
  return [{ severity: schema && isAbsent(value) ? "warning" : "error", cause }];
}

/**
 * @param {object} props
 * @param {Schema | undefined} props.schema Undefined for a key that the schema does not have.
 * @param {unknown} props.value
 * @param {Control["onChange"]} props.onChange
 * @param {string} props.place
 * @param {string} props.label
 * @param {boolean} [props.isNeeded]
 * @param {boolean} [props.isBare] Its label is only for a screen reader, as in a list.
 * @param {() => void} [props.onRemove]
 */
export function Field({ schema: given, value, onChange, place, label, isNeeded, isBare, onRemove }) {
  const id = useId();
  const { root } = useContext(FormSetting);
  const schema = given && resolved(given, root);
  const remarks = useRemarks(schema, value, place, isNeeded);
  const widget = schema && fits(schema, value) ? widgetOf(schema) : undefined;
  const isGroup = !widget || GROUPS.includes(widget);
  const isWrong = remarks.some(({ severity }) => severity === "error");
  const help = schema && !isBare && helpOf(schema);
  const described = { "aria-describedby": `${id}-remarks${help ? ` ${id}-help` : ""}` };
  const attributes = { id, ...described, "aria-invalid": isWrong };
  const remove = onRemove ?? (widget ? undefined : () => onChange(undefined));

  return html`<div
    class=${classes({ member: true, brief: widget && BRIEF.includes(widget), group: isGroup, bare: isBare, wrong: isWrong })}
    data-place=${place}
    ...${isGroup && { role: "group", "aria-labelledby": `${id}-label`, ...described }}
  >
    <${isGroup ? "span" : "label"}
      class=${isBare ? "unseen" : "caption"}
      id="${id}-label"
      for=${isGroup ? undefined : id}
    >
      ${label}
    <//>
    <div class="value">
      ${
        widget
          ? html`<${componentOf(widget)} ...${{ schema, value, onChange, place, label, attributes }} />`
          : html`<code>${JSON.stringify(value)}</code>`
      }
    </div>
    ${help && html`<small class="about" id="${id}-help">${help}</small>`}
    <${Remarks} remarks=${remarks} id="${id}-remarks" />
    ${remove && html`<${GlyphButton} glyph="cross" label=${t("form.remove", { label })} onClick=${remove} />`}
  </div>`;
}
