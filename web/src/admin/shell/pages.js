// @ts-check
/** @file The panel's pages, in the order of the navigation. Each is given the `id` and `query` of its route. */

import chatIcon from "../../../../sprites/icons/chat.png";
import equipmentIcon from "../../../../sprites/icons/equipment.png";
import lockIcon from "../../../../sprites/icons/lock.png";
import mapIcon from "../../../../sprites/icons/map.png";
import partyIcon from "../../../../sprites/icons/party.png";
import searchIcon from "../../../../sprites/icons/search.png";
import settingsIcon from "../../../../sprites/icons/settings.png";
import skillsIcon from "../../../../sprites/icons/skills.png";
import { AccountPage } from "../account/page.js";
import { AuditPage } from "../audit/page.js";
import { DashboardPage } from "../dashboard/page.js";
import { GuildsPage } from "../guilds/page.js";
import { PlayersPage } from "../players/page.js";
import { ReportsPage } from "../reports/page.js";
import { ServerPage } from "../server/page.js";
import { SpritesPage } from "../sprites/page.js";

/**
 * @typedef {object} PageSpec
 * @property {"dashboard" | "sprites" | "reports" | "players" | "guilds" | "audit" | "server" | "account"} name
 * @property {import("../session.js").Permission} [needs]
 * @property {string} icon
 * @property {(route: import("../route.js").Route) => unknown} View
 * @property {"sprites_waiting" | "reports_waiting"} [waiting] The dashboard's count of its work.
 */

/** @type {PageSpec[]} */
export const PAGES = [
  { name: "dashboard", needs: "watch", icon: mapIcon, View: DashboardPage },
  { name: "sprites", needs: "review", icon: equipmentIcon, View: SpritesPage, waiting: "sprites_waiting" },
  { name: "reports", needs: "moderate", icon: chatIcon, View: ReportsPage, waiting: "reports_waiting" },
  { name: "players", needs: "moderate", icon: searchIcon, View: PlayersPage },
  { name: "guilds", needs: "moderate", icon: partyIcon, View: GuildsPage },
  { name: "audit", needs: "moderate", icon: skillsIcon, View: AuditPage },
  { name: "server", needs: "announce", icon: settingsIcon, View: ServerPage },
  { name: "account", icon: lockIcon, View: AccountPage },
];
