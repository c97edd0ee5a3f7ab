/** @file What each frame costs, by Chromium's own trace. */

const CATEGORIES = ["toplevel", "disabled-by-default-devtools.timeline.frame"];

/** Those that are inside no other, so that no time counts twice. */
function outermostTasks(events) {
  const endsByThread = new Map();
  return events
    .filter(({ cat, ph, tdur }) => cat.includes("toplevel") && ph === "X" && tdur)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur)
    .filter(({ tid, ts, dur }) => ts >= (endsByThread.get(tid) ?? 0) && endsByThread.set(tid, ts + dur));
}

/**
 * Traces while `during` runs. A frame lasts until the page begins the next.
 * @returns {Promise<{ workMs: number, pageMs: number, lastsMs: number }[]>} For each frame, the processor time of every
 *   thread of every process of the browser, and that of the page's main thread alone.
 */
export async function traceFrames(browser, during) {
  await browser.startTracing(undefined, { categories: CATEGORIES });
  await during();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const starts = traceEvents.filter(({ name }) => name === "BeginMainThreadFrame").sort((a, b) => a.ts - b.ts);
  const frames = starts.slice(1).map(({ ts }, n) => ({ workMs: 0, pageMs: 0, lastsMs: (ts - starts[n].ts) / 1000 }));
  let next = 0;
  for (const { tid, ts, dur, tdur } of outermostTasks(traceEvents).sort((a, b) => a.ts + a.dur - b.ts - b.dur)) {
    while (starts[next]?.ts <= ts + dur) next++;
    const frame = frames[next - 1];
    if (!frame) continue;
    frame.workMs += tdur / 1000;
    if (tid === starts[0].tid) frame.pageMs += tdur / 1000;
  }
  return frames;
}
