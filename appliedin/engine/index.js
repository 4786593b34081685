// The form engine: reads, fills, verifies and observes the form in one frame. contract.js describes its data.
import { addRows, enterCode, press } from './fill/buttons.js';
import { refuseCookies } from './fill/cookies.js';
import { fill, verify } from './fill/fill.js';
import { useDriver } from './fill/hands.js';
import { readOptions } from './fill/probe.js';
import { baseline } from './observe/observer.js';
import { hasClosedRoot, useShadowRoots } from './page/tree.js';
import { settle, wakeFrames } from './page/waiting.js';
import { otherControls, pressable } from './read/buttons.js';
import { DOCUMENT_KEY } from './read/describe.js';
import { entries } from './read/entries.js';
import { known } from './read/memory.js';
import { read } from './read/read.js';
import { listsJobs } from './read/state.js';
import { usePhrases } from './words.js';

/**
 * A frame has one engine. Making another replaces the first one's phrases and driver.
 * @param {{phrases: Phrases, driver: Driver}} parts
 */
export function createEngine({ phrases, driver }) {
  usePhrases(phrases);
  useDriver(driver);
  useShadowRoots(driver.shadowRootOf);
  return {
    read,
    readOptions,
    fill,
    verify,
    baseline,
    entries,
    addRows,
    enterCode,
    press,
    refuseCookies,
    settle,
    elementOf,
    otherControls,
    wakeFrames,
    hasClosedRoot,
    listsJobs,
    documentKey: () => DOCUMENT_KEY,
  };
}

/** @param {string} name A question's key, or a control's ref. */
function elementOf(name) {
  const question = known.get(name);
  return question ? (question.face ?? question.el) : (pressable.get(name) ?? null);
}
