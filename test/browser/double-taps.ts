import type { Locator, Page } from 'playwright-core';

/** Two taps on one spot, 150 ms apart by their own time stamps, so that a busy machine makes them no slower. */
export async function doubleTap(target: Locator, times = 2): Promise<void> {
  await target.tap({ trial: true });
  const { x, y, width, height } = (await target.boundingBox()) as DOMRect;
  const session = await target.page().context().newCDPSession(target.page());
  const start = Date.now() / 1000 - times * 0.15;
  for (let tap = 0; tap < times; tap++) {
    const [touchPoints, timestamp] = [[{ x: x + width / 2, y: y + height / 2 }], start + tap * 0.15];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.04 });
    await target.page().evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.detach();
}

interface Expectations {
  /** What must not be lost, such as the moves and the result. */
  readonly work: () => Promise<unknown>;
  /** For each button that is meant to change the work: checks what its double tap did, and puts the state back. */
  readonly changes?: Record<string, () => Promise<unknown>>;
  /** Where the buttons are. Default: all on the page but the squares and the moves. Give `dialog` while one is open. */
  readonly within?: string;
}

/**
 * Double-taps each enabled button of the state that a touch screen's page is in, and returns what is wrong: a second
 * tap that pressed another control, or work that changed. Dialogs are closed, and other views left, after each.
 */
export async function doubleTapEveryButton(page: Page, { work, changes = {}, within }: Expectations) {
  const scope = page.locator(within ?? 'body');
  const enabled = () =>
    scope
      .locator('.button:not([aria-disabled="true"]:not([data-resting="true"])):visible')
      .evaluateAll((all) => all.map((each) => each.getAttribute('aria-label') ?? (each.textContent as string)));
  const [url, dialogs] = [page.url(), await page.locator('dialog').count()];
  const faults: string[] = [];
  const tapped = new Set<string>();

  // One button may enable another, so the page is looked over again each time.
  for (;;) {
    const name = (await enabled()).find((each) => !tapped.has(each));
    if (name === undefined) break;
    tapped.add(name);
    const before = JSON.stringify(await work());
    const pressed = await page.evaluateHandle(() => {
      const controls = new Set<Element>();
      const note = ({ target }: Event) => {
        const control = (target as Element).closest('button, a, label, input, select');
        if (control?.isConnected && control.ariaDisabled !== 'true') controls.add(control);
      };
      document.addEventListener('click', note, true);
      return controls;
    });
    // A finger would have scrolled to the button. Otherwise it could come under the last tap, and count as part of that.
    await page.dispatchEvent('body', 'pointerdown', { clientX: -100, clientY: -100 });
    const exactly = { name, exact: true };
    await doubleTap(scope.getByRole('button', exactly).or(scope.getByRole('link', exactly)).first());
    const hit = await pressed.evaluate((controls) => [...controls].map((each) => each.ariaLabel ?? each.textContent));
    if (hit.length !== 1) faults.push(`${name} pressed ${hit.join(' and ') || 'nothing'}`);

    if (changes[name]) await changes[name]();
    else {
      if ((await page.locator('dialog').count()) > dialogs) await page.keyboard.press('Escape');
      if (page.url() !== url) await page.goBack();
      const after = JSON.stringify(await work());
      if (after !== before) faults.push(`${name} turned ${before} into ${after}`);
    }
  }
  return [...faults, ...Object.keys(changes).flatMap((name) => (tapped.has(name) ? [] : `${name} is not there`))];
}
