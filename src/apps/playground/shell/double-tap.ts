/** The longest pause between the taps of a double tap, in milliseconds. Desktop systems default to the same. */
export const DOUBLE_TAP_TIME = 500;

/** How far a finger may stray between the taps, in pixels. */
const DOUBLE_TAP_DISTANCE = 30;

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  /** The control that the first tap of the series was aimed at, and what it said then. */
  readonly control: Element | undefined;
  readonly text: string | undefined;
}

const controlAt = (x: number, y: number): Element | undefined =>
  document.elementFromPoint(x, y)?.closest('button, a, label, input, select, textarea') ?? undefined;

function isStillThere({ x, y, control, text }: Tap): boolean {
  const found = controlAt(x, y);
  return found === control && found?.textContent === text;
}

/**
 * When a tap puts something else under the finger, such as a dialog, the next row of a list or the page behind a
 * dialog, the rest of a double tap was not meant for that. This drops those clicks, for the whole page.
 */
export function ignoreStrayTaps(): void {
  let last: Tap | null = null;
  let isStray = false;

  const onPointerDown = ({ clientX: x, clientY: y, timeStamp: time }: PointerEvent): void => {
    const first =
      last && time - last.time < DOUBLE_TAP_TIME && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_DISTANCE
        ? last
        : null;
    isStray = first !== null && !isStillThere(first);
    const control = controlAt(x, y);
    last = first && isStray ? { ...first, time } : { x, y, time, control, text: control?.textContent };
  };
  const onClick = (event: MouseEvent): void => {
    // A click that a key made has no `detail`.
    if (!isStray || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('pointerdown', onPointerDown, true);
  window.addEventListener('click', onClick, true);
}
