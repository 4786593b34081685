// The toolbar button. The host says which of the two readings it may have of this site.

import { HostConnection, unreachable } from './host.js';

/**
 * @param {number} tabId
 * @param {() => string} func
 * @param {boolean} allFrames
 */
async function readTab(tabId, func, allFrames) {
  const injections = await chrome.scripting.executeScript({ target: { tabId, allFrames }, func });
  return injections.map((injection) => injection.result).find(Boolean) ?? '';
}

/** @param {chrome.runtime.Port} popup */
export async function capture(popup) {
  const [{ id = -1, url = '' }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
  let isOpen = true;
  popup.onDisconnect.addListener(() => (isOpen = false));
  /** @param {import('../pages/view.js').View} view */
  const show = (view) => void (isOpen && popup.postMessage(view));
  const methods = {
    show,
    selection: () => readTab(id, () => String(getSelection() ?? ''), true),
    markup: () => readTab(id, () => document.documentElement.outerHTML, false),
  };
  const lost = await new HostConnection({ wants: 'capture', url }, methods).ended;
  if (lost) show(unreachable(lost));
}
