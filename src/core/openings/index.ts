export { findOpening, type Opening } from './find-opening.js';
