// Runs the content script's functions in one document. Nothing is injected anywhere until the host asks.

const POLL_MS = 250;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * The tab's live documents, the top one first.
 * @param {number} tabId
 */
export async function framesOf(tabId) {
  const frames = (await chrome.webNavigation.getAllFrames({ tabId })) ?? [];
  return frames
    .filter((frame) => frame.documentLifecycle === 'active' && !frame.url.startsWith('chrome-extension:'))
    .sort((one, other) => one.frameId - other.frameId)
    .map(({ documentId, url, frameId, errorOccurred }) => ({
      document: documentId,
      url,
      top: frameId === 0,
      broken: errorOccurred,
    }));
}

/**
 * This runs in the page's isolated world.
 * @param {string} name
 * @param {string} args
 */
function callContentScript(name, args) {
  return /** @type {any} */ (globalThis).appliedin?.call(name, args) ?? 'absent';
}

/**
 * Addressed by document, not by frame, so that a value can never reach a page that has replaced the approved one.
 * @param {number} tabId
 * @param {string} documentId
 * @param {string} name
 * @param {unknown[]} args
 */
export async function callInDocument(tabId, documentId, name, args) {
  const where = { target: { tabId, documentIds: [documentId] }, injectImmediately: true };
  const call = async () => {
    const [injection] = await chrome.scripting.executeScript({
      ...where,
      func: callContentScript,
      args: [name, JSON.stringify(args)],
    });
    return injection?.result;
  };
  const run = async () => {
    const first = await call();
    if (first !== 'absent') return first;
    await chrome.scripting.executeScript({ ...where, files: ['content.js'] });
    return call();
  };
  const reply = JSON.parse((await whileActive(documentId, run())) ?? '{"error": "The page has moved on."}');
  if ('error' in reply) throw new Error(reply.error);
  return reply.result;
}

/**
 * A call into a page that goes into the back-forward cache would otherwise never end.
 * @template T
 * @param {string} documentId
 * @param {Promise<T>} work
 * @returns {Promise<T | null>}
 */
async function whileActive(documentId, work) {
  const finished = work.then((value) => ({ value }));
  for (;;) {
    const outcome = await Promise.race([finished, pause(POLL_MS)]);
    if (outcome) return /** @type {{value: T}} */ (outcome).value;
    const frame = await chrome.webNavigation.getFrame({ documentId }).catch(() => null);
    if (frame?.documentLifecycle !== 'active') return null;
  }
}
