// @ts-check
/** @file What a reviewer can do with a queue at this moment. A command that is not safe to give is undefined. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useSignal } from "../../ui/html.js";
import { get } from "../api.js";
import { usePolling } from "../parts/fetch.js";
import { toastFailure } from "../parts/toasts.js";
import { t } from "../words.js";
import { Decisions } from "./decisions.js";
import { Queue } from "./queue.js";
import { loadSheets } from "./sheets.js";
import { LIST_ROUTE, STATUSES } from "./sprite.js";

/** @import { Outcome } from "./decisions.js" */
/** @import { Sprite, Status, Verdict } from "./sprite.js" */
/** @typedef {{ sprites: Sprite[], verdict: Verdict, reason?: string, isBulk?: boolean }} Proposal */
/** @typedef {ReturnType<typeof useReview>} Review */

const REFRESH_EVERY_MS = 5000;

/**
 * Takes out of the queue what no longer belongs there, and shows what an undo has brought back.
 * @type {(queue: Queue, status: Status, outcome: Outcome) => void}
 */
function settle(queue, status, { decided, conflicts }) {
  const now = [...decided.map((sprite) => ({ id: sprite.id, sprite })), ...conflicts];
  queue.remove(now.filter(({ sprite }) => sprite?.status !== status).map(({ id }) => id));
  const belonging = now.find(({ sprite }) => sprite?.status === status)?.sprite;
  if (belonging) queue.show(belonging);
  queue.refresh();
}

/** @param {Status} status */
function useQueue(status) {
  const queue = useMemo(() => new Queue((after) => get(LIST_ROUTE, { status, after })), [status]);
  useSignal(queue.changed);
  useEffect(() => void queue.refresh(), [queue]);
  useEffect(() => void loadSheets(queue.items ?? []), [queue.items]);
  usePolling(() => queue.refresh(), REFRESH_EVERY_MS);
  return queue;
}

/** @param {Status} status */
export function useReview(status) {
  const queue = useQueue(status);
  const onOutcome = useRef((/** @type {Outcome} */ outcome) => settle(queue, status, outcome));
  onOutcome.current = (outcome) => settle(queue, status, outcome);
  const [decisions] = useState(() => new Decisions((outcome) => onOutcome.current(outcome)));
  const [seenId, setSeenId] = useState(/** @type {number | undefined} */ (undefined));
  const [proposal, setProposal] = useState(/** @type {Proposal | undefined} */ (undefined));
  const isBusy = useRef(false);

  /** @param {() => Promise<unknown>} work Dropped if other work is under way. */
  async function alone(work) {
    if (isBusy.current) return;
    isBusy.current = true;
    await work().catch(toastFailure);
    isBusy.current = false;
  }

  const { current, selection } = queue;
  const { canApprove, refusal } = STATUSES[status];
  const isReady = selection.length > 0 || (current !== undefined && current.id === seenId);

  /** @type {(verdict: Verdict, reason?: string) => Promise<void>} */
  async function decide(verdict, reason) {
    if (selection.length) {
      if (!(await loadSheets(selection))) throw new Error(t("sheet.someBroken"));
      setProposal({ sprites: selection, verdict, reason, isBulk: true });
    } else if (current && current === queue.current) {
      if (verdict === "approved" || reason) await decisions.decide([current], verdict, reason);
      else setProposal({ sprites: [current], verdict });
    }
  }

  const { latest } = decisions;
  return {
    queue,
    decisions,
    /** What waits for a reason, or for a last look. */
    proposal,
    dropProposal: () => setProposal(undefined),
    /** Call it with the id of the sprite whose frames have been on show for long enough, or with none. */
    setSeenId,
    approve: isReady && canApprove ? () => alone(() => decide("approved")) : undefined,
    /** Without a reason, it asks for one. */
    refuse: isReady && refusal ? (reason = "") => alone(() => decide(refusal, reason)) : undefined,
    undoLatest: latest && (() => alone(() => decisions.undo(latest))),
    undo: (/** @type {Sprite} */ sprite) => alone(() => decisions.undo([sprite])),
  };
}
