import type { Page } from 'playwright-core';

/** Phones upright and on their sides, the smallest first, then a tablet and a laptop. */
export const SCREENS: [width: number, height: number][] = [
  [320, 568],
  [568, 320],
  [390, 664],
  [844, 340],
  [768, 1024],
  [1280, 620],
];

/** Runs in the page. It gives what does not fit, and where each lasting control stands. */
function measure() {
  scrollTo(0, 0);
  for (const panel of document.querySelectorAll('.game-panel')) panel.scrollTo(0, 0);
  const all = (selector: string) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const nameOf = (element: Element) =>
    element.getAttribute('aria-label')?.replace(/, \d+ in the pocket/, '') || element.textContent || element.className;
  const isInView = (element: Element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    // The middle of each edge must be on the screen, and neither covered nor scrolled out of its panel.
    return [
      [left + 2, y],
      [right - 2, y],
      [x, top + 2],
      [x, bottom - 2],
    ].every((point) => element.contains(document.elementFromPoint(...(point as [number, number]))));
  };
  const isCut = ({ scrollWidth, clientWidth, scrollHeight, clientHeight }: Element) =>
    scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 2;
  const isSmall = (element: Element) => {
    const { width, height } = element.getBoundingClientRect();
    return Math.min(width, height) < 24;
  };

  const essentials = all('dialog').length
    ? 'dialog:modal [type="submit"], .confirmation .button'
    : '.boards, .clock, .pocket, .stepper .button, .notices > *, .notices .button, .table-head .refusal:not(:empty)';
  const refusal = all('.table-head .refusal:not(:empty)').length > 0;
  const hidden = all(essentials).filter((each) => !isInView(each) && !(refusal && each.matches('.caption')));
  const texts = all('.notices > *, .notices p, .table-head .refusal:not(:empty), .masthead nav, .edge, .button');
  const faults = [
    ...hidden.map((each) => `out of view: ${nameOf(each)}`),
    ...texts.filter(isCut).map((each) => `cut off: ${nameOf(each)}`),
    ...all('.button, .pocket button, select')
      .filter(isSmall)
      .map((each) => `too small to tap: ${nameOf(each)}`),
    ...(document.documentElement.scrollWidth > document.documentElement.clientWidth ? ['scrolls sideways'] : []),
  ];
  const places = all('.boards, .pocket, .masthead a, .workspace :is(.button, input, select, textarea)')
    .filter((each) => !each.closest('.notices, dialog'))
    .map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return [each.matches('.boards') ? 'the board' : nameOf(each), [x, y, width, height].map(Math.round).join(' ')];
    });
  return { faults, places };
}

/**
 * Gives a function to call in each state of a view. It shows that state on every screen, and returns what is wrong:
 * a board, clock, step button or notice out of view, text cut off, or a control that stood elsewhere in an earlier
 * state. Controls are known by their names. Start afresh where the view itself changes, as with another variant.
 */
export function watchScreens(page: Page, screens = SCREENS): () => Promise<string[]> {
  const known = new Map<string, string>();
  return async () => {
    const original = page.viewportSize() as { width: number; height: number };
    const found: string[] = [];
    await page.evaluate('document.fonts.ready');
    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      const { faults, places } = await page.evaluate(measure);
      for (const [name, place] of new Map(places as [string, string][])) {
        const key = `${width}x${height} ${name}`;
        if ((known.get(key) ?? place) !== place) faults.push(`moved: ${name}, from ${known.get(key)} to ${place}`);
        known.set(key, place);
      }
      found.push(...faults.map((fault) => `${width}x${height} ${fault}`));
    }
    await page.setViewportSize(original);
    return found;
  };
}
