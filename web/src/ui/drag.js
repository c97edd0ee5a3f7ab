// @ts-check
/** @file Tells a drag from a click, a tap and a scroll. */

/** A press that moves less than this many pixels is a click. */
const SLACK = 6;
/** In a list that scrolls, a finger must rest this long, or set off sideways, to pick something up. */
const HOLD_MS = 250;

/** @param {Element | null} element */
function canScroll(element) {
  for (let box = element; box; box = box.parentElement) {
    if (box.scrollHeight > box.clientHeight && getComputedStyle(box).overflowY === "auto") return true;
  }
  return false;
}

/**
 * Follows a press until it ends. Nothing is called unless it turns out to be a drag.
 * @param {PointerEvent} press
 * @param {object} listeners
 * @param {() => void} listeners.onStart
 * @param {(event: PointerEvent) => void} listeners.onMove
 * @param {(event: PointerEvent | undefined) => void} listeners.onEnd With no event if it was cancelled.
 */
export function followDrag(press, { onStart, onMove, onEnd }) {
  const source = /** @type {HTMLElement} */ (press.currentTarget);
  const following = new AbortController();
  const { signal } = following;
  let isDragging = false;

  /** @param {PointerEvent} event */
  function move(event) {
    if (!isDragging) {
      const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY].map(Math.abs);
      if (Math.hypot(dx, dy) < SLACK) return;
      const isFlick = press.pointerType === "touch" && dy > dx && event.timeStamp - press.timeStamp < HOLD_MS;
      if (isFlick && canScroll(source)) return following.abort();
      isDragging = true;
      onStart();
    }
    onMove(event);
  }

  /** @param {PointerEvent} event */
  function end(event) {
    following.abort();
    if (isDragging) onEnd(event.type === "pointerup" ? event : undefined);
  }

  for (const [name, listener] of Object.entries({ pointermove: move, pointerup: end, pointercancel: end })) {
    const own = (/** @type {PointerEvent} */ event) => event.pointerId === press.pointerId && listener(event);
    addEventListener(name, /** @type {EventListener} */ (own), { signal });
  }
  // Or the browser would take the touch for a scroll, and cancel the pointer.
  source.addEventListener("touchmove", (event) => isDragging && event.preventDefault(), { signal, passive: false });
}
