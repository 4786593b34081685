// The service worker. It listens only to the extension's own pages and scripts: a web page has no way to it.

import { capture } from './capture.js';
import { pause } from './frames.js';
import { HostConnection } from './host.js';
import { Visit } from './visit.js';

const OPEN_PAGE = chrome.runtime.getURL('pages/open.html');
const PANEL_PAGE = chrome.runtime.getURL('pages/panel.html');
const POPUP_PAGE = chrome.runtime.getURL('pages/popup.html');
const STARTUP_LOOKS = 30;

/** @type {Set<Visit>} */
const visits = new Set();
/** @type {Set<number>} Tabs in which the opening page has run. */
const greeted = new Set();

/** @param {number} tabId */
const visitIn = (tabId) => [...visits].find((visit) => visit.tabs.includes(tabId));

/**
 * @param {number} tabId
 * @param {string} ticket
 */
function openVisit(tabId, ticket) {
  greeted.add(tabId);
  const earlier = visitIn(tabId);
  if (earlier?.ticket === ticket) return earlier;
  earlier?.leave(tabId);
  const visit = new Visit(tabId, ticket);
  visits.add(visit);
  visit.run().finally(() => visits.delete(visit));
  return visit;
}

chrome.runtime.onConnect.addListener((port) => {
  const { url = '', tab, frameId } = port.sender ?? {};
  const [page] = url.split('#');
  const tabId = tab?.id ?? -1;
  if (page === POPUP_PAGE) capture(port);
  else if (page === OPEN_PAGE && frameId === 0) openVisit(tabId, port.name).addViewer(port);
  else if (page === PANEL_PAGE && visitIn(tabId)?.panelKey === port.name) visitIn(tabId)?.addViewer(port);
  else port.disconnect();
});

// From the content script, which reports what the person does and can ask which suggestion is their town.
chrome.runtime.onMessage.addListener((message, { tab, documentId }, respond) => {
  const visit = visitIn(tab?.id ?? -1);
  if (visit && message.type === 'pickPlace') {
    visit.host?.ask('pickPlace', [message.wanted, message.options]).then(respond);
    return true;
  }
  if (['press', 'touch'].includes(message.type)) visit?.report({ ...message, document: documentId });
  respond(Boolean(visit));
  return false;
});

chrome.tabs.onRemoved.addListener((tabId) => visitIn(tabId)?.leave(tabId));

chrome.webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId }) => {
  visitIn(sourceTabId)?.children.add(tabId);
});

chrome.webNavigation.onCommitted.addListener(({ tabId, frameId, url, transitionType, transitionQualifiers }) => {
  const opener = [...visits].find((visit) => visit.children.has(tabId));
  if (opener && frameId === 0) opener.report({ type: 'opened', tab: tabId, url });
  const byPerson =
    ['typed', 'auto_bookmark', 'generated', 'reload'].includes(transitionType) ||
    transitionQualifiers.includes('forward_back');
  if (url.startsWith('http')) visitIn(tabId)?.report({ type: 'navigated', url, by_person: byPerson });
});

// Tells AppliedIn which browser has the extension. A tab that the browser was started with may have asked for our
// page before the extension had loaded, and then shows an error, so such tabs are looked for and loaded again.
async function start() {
  new HostConnection({ wants: 'hello' }, {});
  for (let look = 0; look < STARTUP_LOOKS; look++) {
    await pause(300);
    for (const { id = -1, url = '', status } of await chrome.tabs.query({})) {
      if (url.startsWith(OPEN_PAGE) && status === 'complete' && !greeted.has(id)) await chrome.tabs.reload(id);
    }
  }
}
chrome.runtime.onInstalled.addListener(start);
chrome.runtime.onStartup.addListener(start);
