// Watches one application's requests. The browser shows an extension each status, and never a reply's body.

const BODY_ENDS = 300_000; // Bytes kept from each end of a body. What lies between is a file.
const LONG_POLL_MS = 4000; // Nothing waits for a read that takes longer.
/** @type {Record<string, string>} */
const KINDS = { main_frame: 'Document', sub_frame: 'Document', xmlhttprequest: 'XHR', ping: 'Ping', script: 'Script' };
const FILTER = /** @type {chrome.webRequest.RequestFilter} */ ({ urls: ['<all_urls>'], types: Object.keys(KINDS) });

/** @param {any} sent The request's `requestBody`. */
function bodyText(sent) {
  if (sent?.formData) {
    const fields = Object.entries(sent.formData);
    const pairs = fields.flatMap(([name, values]) => values.map((/** @type {unknown} */ one) => [name, one]));
    return new URLSearchParams(pairs.filter(([, value]) => typeof value === 'string')).toString();
  }
  const decoder = new TextDecoder();
  const texts = (sent?.raw ?? []).map((/** @type {{bytes?: ArrayBuffer}} */ { bytes = new ArrayBuffer(0) }) =>
    bytes.byteLength > 2 * BODY_ENDS
      ? decoder.decode(bytes.slice(0, BODY_ENDS)) + decoder.decode(bytes.slice(-BODY_ENDS))
      : decoder.decode(bytes),
  );
  return texts.join('');
}

export class RequestWatcher {
  /** Set while the application's form is on show. A sign-in's password is then never read. */
  formOrigin = '';
  /** @type {Record<string, number>} How many times a script has written to each address. */
  writes = {};
  /** @type {Map<string, {began: number, writes: boolean, reported: boolean}>} */
  #pending = new Map();
  /** @type {[any, (details: any) => undefined][]} */
  #listeners;

  /**
   * @param {(tabId: number) => boolean} isOurs
   * @param {(event: object) => void} report
   */
  constructor(isOurs, report) {
    this.report = report;
    /** @param {any} details */
    const began = (details) => {
      // A site's service worker sends in no tab's name.
      const fromWorker = details.tabId < 0 && details.initiator === this.formOrigin;
      if (isOurs(details.tabId) || fromWorker) this.#began(details);
      return undefined;
    };
    const { onBeforeRequest, onBeforeRedirect, onResponseStarted, onCompleted, onErrorOccurred } = chrome.webRequest;
    onBeforeRequest.addListener(began, FILTER, ['requestBody']);
    this.#listeners = [
      [onBeforeRedirect, (details) => this.#answered(details, false)],
      [onResponseStarted, (details) => this.#answered(details, false)],
      [onCompleted, (details) => this.#answered(details, true)],
      [onErrorOccurred, (details) => this.#answered(details, true)],
    ];
    for (const [event, listener] of this.#listeners) event.addListener(listener, FILTER);
    this.#listeners.push([onBeforeRequest, began]);
  }

  stop() {
    for (const [event, listener] of this.#listeners) event.removeListener(listener);
  }

  /** Whether the page is loading, uploading or saving. */
  get isBusy() {
    return [...this.#pending.values()].some(({ began, writes }) => writes || Date.now() - began < LONG_POLL_MS);
  }

  /** Stops waiting for what is under way. It has had its time, and may be a stream that never ends. */
  giveUp() {
    for (const request of this.#pending.values()) Object.assign(request, { began: 0, writes: false });
  }

  /** @param {any} details */
  #began({ requestId: id, method, url, type, requestBody, timeStamp: time }) {
    if (this.#pending.has(id)) return; // A redirect keeps its request's id.
    const [address] = url.split('?');
    if (method !== 'GET' && type === 'xmlhttprequest') this.writes[address] = (this.writes[address] ?? 0) + 1;
    const reported = Boolean(this.formOrigin) && type !== 'script';
    this.#pending.set(id, { began: Date.now(), writes: method !== 'GET' && type !== 'ping', reported });
    if (!reported) return;
    this.report({ type: 'request', id, time, method, url, kind: KINDS[type], body: bodyText(requestBody) });
  }

  /**
   * @param {any} details
   * @param {boolean} done
   */
  #answered({ requestId: id, statusCode: status, url, redirectUrl }, done) {
    if (this.#pending.get(id)?.reported) this.report({ type: 'reply', id, status, url: redirectUrl ?? url, done });
    if (done) this.#pending.delete(id);
    return undefined;
  }
}

/**
 * Refuses a tab's writes, while a button is pressed that should only reveal a form.
 * @param {number} tabId
 * @param {boolean} refuse
 */
export function refuseWrites(tabId, refuse) {
  const rule = /** @type {chrome.declarativeNetRequest.Rule} */ ({
    id: tabId,
    action: { type: 'block' },
    condition: { tabIds: [tabId], excludedRequestMethods: ['get', 'head', 'options'], excludedResourceTypes: ['font'] },
  });
  return chrome.declarativeNetRequest.updateSessionRules({ removeRuleIds: [tabId], addRules: refuse ? [rule] : [] });
}
