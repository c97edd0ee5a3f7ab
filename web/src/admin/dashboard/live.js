// @ts-check
/** @file Keeps the server's figures fresh, asking only for the samples that it lacks. */

import { useEffect, useState } from "preact/hooks";
import { get } from "../api.js";
import { usePolling } from "../parts/fetch.js";
import { mergeSamples } from "./scales.js";

/**
 * @typedef {{ key: string, name: string, map_url: string, players: number, tick_p50_us: number, tick_max_us: number,
 *   store_ms: number, paused: boolean, stuck: boolean }} Zone
 * @typedef {{ id: number, name: string, role: "home" | "gateway" | "zones", state: "starting" | "serving" | "draining",
 *   healthy: boolean, players: number, zones: number }} ClusterNode
 * @typedef {{ now_ms: number, started_ms: number, sprites_waiting: number, reports_waiting: number, zones: Zone[],
 *   samples: import("./scales.js").Sample[], nodes?: ClusterNode[] }} Figures
 */

export const POLL_MS = 1000;

/** @returns {{ data?: Figures, error?: Error, refresh: () => Promise<void> }} The last figures stay through a failure. */
export function useFigures() {
  const [state, setState] = useState(/** @type {{ data?: Figures, error?: Error }} */ ({}));
  const refresh = () =>
    get("/api/admin/dashboard", { since_ms: state.data?.samples.at(-1)?.time_ms }).then(
      (/** @type {Figures} */ fresh) =>
        setState(({ data }) => ({
          data: { ...fresh, samples: mergeSamples(data?.samples ?? [], fresh.samples, fresh.now_ms) },
        })),
      (error) => setState(({ data }) => ({ data, error })),
    );
  useEffect(() => void refresh(), []);
  usePolling(refresh, POLL_MS);
  return { ...state, refresh };
}
