// The content script: the form engine with this browser's hands, and the functions that the host may call.

import { addPanel, focusPanel, keepClearOf, outline } from './panel-frame.js';
import { PressWatcher } from './presses.js';

/** @typedef {typeof import('./engine.js').engineParts} EngineParts */

const POST_BACK_MS = 300; // Pages post back from a timer.

/** @type {Map<string, Uint8Array<ArrayBuffer>>} By their digests. */
const files = new Map();
/** @type {EngineParts} */
let parts;
/** @type {{engine: ReturnType<EngineParts['createEngine']>, presses: PressWatcher}} */
let page;

/** @returns {Driver} */
const extensionDriver = () => ({
  ...parts.syntheticDriver,
  async attach(el, { name, type, sha256 }) {
    const bytes = files.get(sha256);
    if (!bytes) throw new Error(`${name} was not given to the browser.`);
    parts.giveFile(el, new File([bytes], name, { type }));
  },
  shadowRootOf: (el) => chrome.dom.openOrClosedShadowRoot(el),
  pickPlace: (wanted, options) => chrome.runtime.sendMessage({ type: 'pickPlace', wanted, options }),
});

/** @param {import('../../../engine/contract.js').Reading} reading */
function report(reading) {
  const { engine, presses } = page;
  presses.forward = reading.forward && engine.elementOf(reading.forward.ref);
  keepClearOf(presses.forward);
  const isLoading = document.readyState === 'loading';
  return { reading, touched: presses.touched, is_loading: isLoading, is_shown: innerWidth > 1 && innerHeight > 1 };
}

/** @type {Record<string, (...args: any[]) => unknown>} */
const functions = {
  addPanel,
  focusPanel,
  start(phrases) {
    if (page) return;
    const engine = parts.createEngine({ phrases, driver: extensionDriver() });
    page = { engine, presses: new PressWatcher(engine) };
  },
  read: (baseline) => report(page.engine.read(baseline ?? undefined)),
  readOptions: async () => report(await page.engine.readOptions()),
  verify: (answers) => page.engine.verify(answers),
  addRows: (rows) => page.engine.addRows(rows),
  refuseCookies: () => page.engine.refuseCookies(),
  settle: () => page.engine.settle(),
  press: (ref) => page.engine.press(ref),
  guard: () => void (page.presses.isGuarding = true),
  holdSubmit: (hold) => void (page.presses.isHolding = hold),
  keepFile: (sha256, base64) =>
    void files.set(
      sha256,
      Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)),
    ),
  async fill(answers, mayPostBack) {
    page.presses.postBackUntil = mayPostBack ? Infinity : 0;
    try {
      return await page.engine.fill(answers);
    } finally {
      page.presses.postBackUntil = mayPostBack ? performance.now() + POST_BACK_MS : 0;
    }
  },
  // A link that would open a new tab is followed in this one, since the browser blocks a script's popups.
  linkOf(ref) {
    const link = page.engine.elementOf(ref)?.closest('a');
    const leaves = link?.protocol.startsWith('http') && link.href.split('#')[0] !== location.href.split('#')[0];
    if (leaves && link?.target === '_blank') link.target = '_self';
    return leaves ? link?.href : null;
  },
  pointOut: (keys) => outline(keys.map((/** @type {string} */ key) => page.engine.elementOf(key))),
  reveal(key) {
    const el = page.engine.elementOf(key);
    el?.scrollIntoView({ block: 'center' });
    el?.focus({ preventScroll: true });
  },
};

/**
 * The service worker's one way in. Both directions are JSON, which crosses far quicker than objects do.
 * @param {string} name
 * @param {string} args
 */
async function call(name, args) {
  try {
    return JSON.stringify({ result: (await functions[name](...JSON.parse(args))) ?? null });
  } catch (error) {
    return JSON.stringify({ error: error instanceof Error ? error.message : String(error) });
  }
}

/** @param {EngineParts} engineParts */
export function contentScript(engineParts) {
  parts = engineParts;
  return { call };
}
