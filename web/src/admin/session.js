// @ts-check
/** @file Who is using the panel. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";

/**
 * @typedef {"player" | "builder" | "moderator" | "admin"} Role
 * @typedef {"secure" | "build" | "review" | "moderate" | "announce" | "watch" | "see_private" | "reset" | "grant"
 *   | "appoint" | "set_policy" | "reload"} Permission
 * @typedef {{ name: string, role: Role, permissions: Permission[], second_factor: boolean }} Staff
 * @typedef {object} Session
 * @property {Staff} me
 * @property {import("../account/api.js").Info} info
 * @property {import("../net/catalogue.js").Catalogue} catalogue
 * @property {(permission: Permission) => boolean} may
 * @property {() => Promise<void>} refresh Asks the server again who this is.
 * @property {() => Promise<void>} logOut
 */

export const SessionContext = createContext(/** @type {Session | undefined} */ (undefined));

export const useSession = () => /** @type {Session} */ (useContext(SessionContext));
