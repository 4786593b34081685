// One application's tab. The host makes every decision; this keeps what the host must not miss if it restarts.

import { callInDocument, framesOf, pause } from './frames.js';
import { HostConnection, unreachable } from './host.js';
import { RequestWatcher, refuseWrites } from './requests.js';

const MAX_RESTARTS = 3;
const UNWATCHED = 'This tab is not being watched. If you send it, use "appliedin mark" to say so.';

/** @typedef {import('../pages/view.js').View} View */

export class Visit {
  /** Known only to the panel that we put in the page, so that a copy framed by the page gets nothing. */
  panelKey = crypto.randomUUID();
  /** @type {Set<number>} Tabs that ours opened. The host may follow the person into one. */
  children = new Set();
  /** @type {HostConnection | null} */
  host = null;
  /** @type {Set<chrome.runtime.Port>} */
  #viewers = new Set();
  /** @type {View} */
  #view = { headline: 'Opening the application…' };
  /** @type {{number: number, time: number}[]} */
  #events = [];
  #count = 0;
  #wake = () => {};
  /** @type {unknown} */
  #progress = null;

  /**
   * @param {number} tabId
   * @param {string} ticket
   */
  constructor(tabId, ticket) {
    this.tabs = [tabId];
    this.ticket = ticket;
    this.requests = new RequestWatcher(
      (id) => this.tabs.includes(id) || this.children.has(id),
      (event) => this.report(event),
    );
  }

  get tabId() {
    return this.tabs.at(-1) ?? -1;
  }

  /** Resolves when the host has finished with the tab. A host that dies is started again where it was. */
  async run() {
    for (let restarts = 0; ; restarts++) {
      this.host = new HostConnection(
        { wants: 'visit', ticket: this.ticket, progress: this.#progress },
        this.#methods(),
      );
      const lost = await this.host.ended;
      if (!lost) break;
      if (!this.#progress || restarts === MAX_RESTARTS) {
        this.#show(unreachable(lost, this.#progress ? UNWATCHED : 'Nothing was filled.'));
        break;
      }
    }
    this.requests.stop();
    if (this.tabs.length) await refuseWrites(this.tabId, false);
  }

  /** @param {object} event */
  report(event) {
    this.#events.push({ time: Date.now(), ...event, number: ++this.#count });
    this.#wake();
  }

  /** @param {number} tabId */
  leave(tabId) {
    this.tabs = this.tabs.filter((id) => id !== tabId);
    if (!this.tabs.length) this.report({ type: 'closed' });
  }

  /** @param {chrome.runtime.Port} port The panel, or the page that opened the application. */
  addViewer(port) {
    this.#viewers.add(port);
    port.onDisconnect.addListener(() => this.#viewers.delete(port));
    port.onMessage.addListener(({ action, id }) => this.report({ type: 'action', action, id }));
    port.postMessage(this.#view);
  }

  /** @param {View} view */
  #show(view) {
    this.#view = view;
    for (const viewer of this.#viewers) viewer.postMessage(view);
  }

  /** @returns {import('./host.js').Methods} */
  #methods() {
    return {
      show: (view) => this.#show(view),
      navigate: async (url) => void (await chrome.tabs.update(this.tabId, { url })),
      follow: (tabId) => void (this.children.delete(tabId) && this.tabs.push(tabId)),
      frames: () => framesOf(this.tabId),
      call: (document, name, args) => callInDocument(this.tabId, document, name, args),
      addPanel: (document) => callInDocument(this.tabId, document, 'addPanel', [this.panelKey]),
      watchRequests: (origin) => void (this.requests.formOrigin = origin),
      refuseWrites: (refuse) => refuseWrites(this.tabId, refuse),
      awaitQuiet: (ms) => this.#awaitQuiet(ms),
      writes: () => this.requests.writes,
      screenshot: () => this.#screenshot(),
      events: (after, ms) => this.#eventsAfter(after, ms),
      save: (progress, upTo) => {
        this.#progress = progress;
        this.#events = this.#events.filter((event) => event.number > upTo);
      },
    };
  }

  /**
   * @param {number} after
   * @param {number} ms How long to wait for one.
   */
  async #eventsAfter(after, ms) {
    if (this.#count <= after && ms) {
      await Promise.race([new Promise((resolve) => (this.#wake = () => resolve(null))), pause(ms)]);
    }
    return this.#events.filter((event) => event.number > after);
  }

  /**
   * True if there was anything to wait for.
   * @param {number} ms
   */
  async #awaitQuiet(ms) {
    const [wasBusy, end] = [this.requests.isBusy, Date.now() + ms];
    while (this.requests.isBusy && this.tabs.length && Date.now() < end) await pause(15);
    this.requests.giveUp();
    return wasBusy;
  }

  /** Only the visible tab can be captured, and it must be ours both before and after. */
  async #screenshot() {
    const { active, windowId } = await chrome.tabs.get(this.tabId);
    const picture = active ? await Promise.race([chrome.tabs.captureVisibleTab(windowId), pause(2000)]) : null;
    return (await chrome.tabs.get(this.tabId)).active ? picture : null;
  }
}
