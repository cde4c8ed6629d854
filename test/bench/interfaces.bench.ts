import { compareWithChromium } from './chromium.js';
import { realGames, shuffled } from './real-games.js';

await compareWithChromium('workloads', 'timeWorkloads', shuffled(realGames(20).flat()));
