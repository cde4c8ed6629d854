import { execFileSync } from 'node:child_process';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { preview } from 'vite';

/** How long anything is waited for, in milliseconds. Only a failure or a very busy machine uses it up. */
export const PATIENCE = 30_000;

export const DESKTOP = { viewport: { width: 1440, height: 860 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The program that `CHROMIUM` names, or else the headless shell, which spends nothing on a window for each visit. */
export const launch = (): Promise<Browser> =>
  chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync('which', ['chromium-headless-shell'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });

/** What a person can do on the page, and see there. */
export function drive(page: Page) {
  const square = (name: string) => page.locator(`.square[data-name="${name}"]`);
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const centre = async (selector: string): Promise<[number, number]> => {
    const box = await page.locator(selector).boundingBox();
    if (!box) throw new Error(`${selector} is not on the page`);
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  // The drag library notes the square under the pointer in a frame, and swallows clicks for 50 ms after a drop.
  // The wait is the page's own, so it stretches with the library's on a busy machine.
  const settleDrag = () =>
    page.evaluate(() => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 50)));
  const dragFrom = async (selector: string, to: string, mouseButton: 'left' | 'right' = 'left') => {
    await page.mouse.move(...(await centre(selector)));
    await page.mouse.down({ button: mouseButton });
    await page.mouse.move(...(await centre(`.square[data-name="${to}"]`)), { steps: 4 });
    await settleDrag();
    await page.mouse.up({ button: mouseButton });
    await settleDrag();
  };
  const fill = async (fields: Record<string, string>) => {
    for (const [name, value] of Object.entries(fields)) {
      if (name === 'timeControl' || name === 'pace') {
        await page.getByLabel('Custom').check();
        // A `timeControl` is in seconds, as the library has it. A `pace` is typed as it stands.
        await page.locator('[name="timeControl"]').fill(name === 'pace' ? value : value.replace(/^[\d.]+/, '$&s'));
        continue;
      }
      if (name === 'side') {
        await page.getByRole('radio', { name: value }).check();
        continue;
      }
      const field = page.locator(`dialog [name="${name}"]`);
      await (['variant', 'policy', 'level'].includes(name) ? field.selectOption(value) : field.fill(value));
    }
    await page.locator('dialog [type="submit"]').click();
  };
  return {
    page,
    square,
    button,
    dragFrom,
    settleDrag,
    drag: (from: string, to: string, mouseButton?: 'right') =>
      dragFrom(`.square[data-name="${from}"]`, to, mouseButton),
    async click(...squares: string[]) {
      for (const name of squares) await square(name).click();
    },
    /** Taps buttons, by their names. */
    async press(...names: string[]) {
      for (const name of names) await button(name).tap();
    },
    async tap(...squares: string[]) {
      for (const name of squares) await square(name).tap();
    },
    async type(moves: string) {
      await page.getByLabel('Type a move').focus();
      for (const move of moves.split(' ')) {
        await page.keyboard.insertText(move);
        await page.keyboard.press('Enter');
      }
    },
    async newGame(fields: Record<string, string>) {
      await button('New game').click();
      await fill(fields);
    },
    async open(fields: Record<string, string>) {
      await button('Open PGN or FEN').click();
      await fill(fields);
    },
    /** A square as a screen reader has it. */
    label: (name: string) => square(name).locator('> button').getAttribute('aria-label'),
    /** The piece that is drawn on a square, such as `wN`. */
    drawn: (name: string) =>
      square(name).evaluate((element) => element.querySelector<HTMLElement>('[data-art]')?.dataset.art ?? null),
    moves: async () => (await page.locator('[aria-label="Moves"] button').allTextContents()).join(' '),
    fillStorage: () =>
      page.evaluate(() => {
        for (let size = 2 ** 23; size >= 1; size /= 2) {
          try {
            localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
          } catch {}
        }
      }),
    text: (selector: string) => page.locator(selector).first().textContent(),
  };
}

/**
 * Starts a browser, and serves the built page on loopback unless it is `servedAt` somewhere already. Anything that a
 * page logs as wrong, or asks of another host, is a complaint.
 */
export async function startPlayground(servedAt?: string) {
  const server = servedAt ? null : await preview({ preview: { port: 0 }, logLevel: 'silent' });
  const url = servedAt ?? (server?.resolvedUrls?.local[0] as string);
  const browser = await launch();
  const complaints: string[] = [];
  return {
    complaints,
    async visit(hash = '', options: BrowserContextOptions = DESKTOP, prepare?: (page: Page) => Promise<unknown>) {
      const context = await browser.newContext(options);
      context.setDefaultTimeout(PATIENCE);
      context.on('request', (request) => {
        if (new URL(request.url()).origin !== new URL(url).origin) complaints.push(`Asked for ${request.url()}`);
      });
      context.on('weberror', (failure) => complaints.push(String(failure.error())));
      context.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
      });
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(url + hash);
      await page.locator('.square, .card').first().waitFor();
      return drive(page);
    },
    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),
    stop: () => Promise.all([browser.close(), server?.close()]),
  };
}
