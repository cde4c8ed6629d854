import { type RefObject, useEffect, useRef } from 'react';

/** Keeps a list's `aria-current` item in sight. Unlike `scrollIntoView`, it never scrolls the page. */
export function useScrollToCurrent<List extends HTMLElement>(current: unknown): RefObject<List | null> {
  const list = useRef<List>(null);
  useEffect(() => {
    // Measuring in the frame shares its layout, where measuring now would force one more.
    const frame = requestAnimationFrame(() => {
      const scroller = list.current;
      if (!scroller) return;
      const item = scroller.querySelector('[aria-current="true"]')?.getBoundingClientRect();
      if (!item) return scroller.scrollTo(0, 0);
      const view = scroller.getBoundingClientRect();
      const margin = item.height;
      scroller.scrollTop += Math.min(item.top - margin - view.top, Math.max(0, item.bottom + margin - view.bottom));
    });
    return () => cancelAnimationFrame(frame);
  }, [current]);
  return list;
}
