import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

/** Starts the program that `FIREFOX` names, or else Debian's, for one test. It gives the address of its remote agent. */
async function startFirefox(): Promise<string> {
  const profile = mkdtempSync(join(tmpdir(), 'tabiya-firefox-'));
  // With no names to look up, it cannot call home.
  writeFileSync(join(profile, 'user.js'), 'user_pref("network.dns.disabled", true);');
  const flags = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
  const firefox = spawn(process.env.FIREFOX ?? 'firefox-esr', flags, { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(firefox, 'exit');
  onTestFinished(async () => {
    firefox.kill();
    await exited;
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });
  for await (const line of createInterface(firefox.stderr)) {
    const [address] = /ws:\/\/\S+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('Firefox ended before it was ready');
}

/** A page in a stock Firefox, driven by WebDriver BiDi, since Playwright needs a Firefox of its own making. */
export async function openInFirefox(url: string) {
  const socket = new WebSocket(`${await startFirefox()}/session`);
  await once(socket, 'open');
  const errors: string[] = [];
  socket.on('message', (data) => {
    const message = JSON.parse(String(data));
    if (message.type !== 'event') socket.emit(`answer ${message.id}`, message);
    else if (message.params.level === 'error') errors.push(message.params.text);
  });
  let id = 0;
  const ask = async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const [answer] = await once(socket, `answer ${id}`);
    if (answer.type === 'error') throw new Error(`${method}: ${answer.message}`);
    return answer.result;
  };

  await ask('session.new', { capabilities: {} });
  await ask('session.subscribe', { events: ['log.entryAdded'] });
  const { context } = await ask('browsingContext.create', { type: 'tab' });
  await ask('browsingContext.navigate', { context, url, wait: 'complete' });

  const evaluate = async (expression: string) => {
    const { result, exceptionDetails } = await ask('script.evaluate', {
      expression,
      target: { context },
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return result;
  };
  /** Waits for an element that can be used, and optionally has this text. */
  const find = (selector: string, text: string | null) =>
    evaluate(`(async (selector, text) => {
      const fits = (each) => each.ariaDisabled !== 'true' && (text === null || each.textContent === text);
      for (;;) {
        const found = [...document.querySelectorAll(selector)].find(fits);
        if (found) return found.scrollIntoView({ block: 'nearest' }), found;
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    })(...${JSON.stringify([selector, text])})`);
  const perform = (type: string, actions: object[]) =>
    ask('input.performActions', { context, actions: [{ type, id: type, actions }] });
  const moveTo = async (selector: string, text: string | null = null) => {
    const { sharedId } = await find(selector, text);
    return { type: 'pointerMove', x: 0, y: 0, origin: { type: 'element', element: { sharedId } } };
  };
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })) as [object, object];

  return {
    errors,
    read: async (expression: string) => (await evaluate(expression)).value,
    click: async (selector: string, text?: string) => perform('pointer', [await moveTo(selector, text), down, up]),
    async drag(from: string, to: string) {
      const rest = { type: 'pause', duration: 100 };
      await perform('pointer', [await moveTo(from), down, { ...(await moveTo(to)), duration: 200 }, rest, up, rest]);
    },
  };
}
