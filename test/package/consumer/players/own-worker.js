import { serveEngine } from 'tabiya/worker';
import { queenless } from './variant.js';

serveEngine([queenless]);
