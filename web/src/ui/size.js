// @ts-check
/** @file Follows an element's size. */

import { useLayoutEffect, useState } from "preact/hooks";

/** @param {import("preact").RefObject<Element | null>} element Its size is 0 by 0 until it has been laid out. */
export function useSize(element) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return size;
}
