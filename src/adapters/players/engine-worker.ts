import { allVariants } from '../../core/variants/index.js';
import { serveEngine } from '../worker/serve-engine.js';

serveEngine(allVariants);
