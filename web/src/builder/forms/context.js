// @ts-check
/** @file What every field of one form knows. */

import { createContext } from "preact";

/**
 * @typedef {import("./schema.js").Schema} Schema
 * @typedef {Pick<import("../draft.js").Fault, "place" | "cause" | "severity">} Remark Its place is within the form.
 *
 * @typedef {object} Setting
 * @property {Schema} root
 * @property {any} whole The form's value.
 * @property {string} pack The prefix of bare names.
 * @property {string} kind Of the definition, if it is one.
 * @property {Remark[]} faults
 * @property {{ place: string }} [sought] The field to bring into view.
 *
 * @typedef {object} Control What a widget is given.
 * @property {Schema} schema
 * @property {any} value It fits the schema's widget, or is absent.
 * @property {(value: unknown) => void} onChange Undefined for none.
 * @property {string} place
 * @property {string} label
 * @property {{ id: string } & Record<string, unknown>} attributes For what takes the focus, to tie it to its label and help.
 */

export const FormSetting = createContext(/** @type {Setting} */ ({}));
