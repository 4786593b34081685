// The parts of the form engine that the content script uses. It is linked apart, so that each keeps its own names.

import { giveFile, syntheticDriver } from '../../../engine/driver/synthetic.js';
import { createEngine } from '../../../engine/index.js';

export const engineParts = { createEngine, giveFile, syntheticDriver };
