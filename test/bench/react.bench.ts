import { Window } from 'happy-dom';
import { compareWithChromium } from './chromium.js';

// React reads these as it loads.
process.env.NODE_ENV = 'production';
globalThis.window = new Window();
globalThis.document = window.document;

await compareWithChromium('hooks', 'timeHooks', [80, 800]);
