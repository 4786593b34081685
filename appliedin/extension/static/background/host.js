// One connection to AppliedIn's native host. We say what we want; the host then calls and we reply.

const HOST_NAME = 'appliedin.host';

/** @typedef {Record<string, (...args: any[]) => unknown>} Methods */

export class HostConnection {
  #port = chrome.runtime.connectNative(HOST_NAME);
  #parts = '';
  #open = true;
  /** @type {((answer: unknown) => void)[]} */
  #asking = [];

  /**
   * @param {object} request
   * @param {Methods} methods What the host may call.
   */
  constructor(request, methods) {
    /** @type {Promise<string | null>} Null once the host has finished, or else why it was lost. */
    this.ended = new Promise((resolve) => {
      const done = () => {
        this.close();
        resolve(null);
      };
      this.#port.onMessage.addListener((message) => this.#receive(message, { ...methods, done }));
      this.#port.onDisconnect.addListener(() => {
        this.#open = false;
        resolve(chrome.runtime.lastError?.message ?? 'The host has exited.');
      });
    });
    const brands = /** @type {any} */ (navigator).userAgentData?.brands ?? [];
    this.#post({
      ...request,
      build: chrome.runtime.getManifest().version_name,
      brands: brands.map((/** @type {{brand: string}} */ entry) => entry.brand),
    });
  }

  /**
   * A question for the host in the middle of one of its calls.
   * @param {string} ask
   * @param {unknown[]} args
   */
  ask(ask, args) {
    this.#post({ ask, arguments: args });
    return new Promise((resolve) => this.#asking.push(resolve));
  }

  close() {
    this.#open = false;
    this.#port.disconnect();
  }

  /** @param {object} message */
  #post(message) {
    if (this.#open) this.#port.postMessage(message);
  }

  /**
   * @param {any} message
   * @param {Methods} methods
   * @returns {Promise<void>}
   */
  async #receive(message, methods) {
    if ('part' in message) {
      this.#parts += message.part;
      if (!message.last) return;
      const whole = JSON.parse(this.#parts);
      this.#parts = '';
      await this.#receive(whole, methods);
    } else if ('answer' in message) {
      this.#asking.shift()?.(message.answer);
    } else {
      try {
        this.#post({ result: (await methods[message.method](...message.arguments)) ?? null });
      } catch (error) {
        this.#post({ error: error instanceof Error ? error.message : String(error) });
      }
    }
  }
}

/**
 * What to show when the host cannot be reached.
 * @param {string} cause The browser's words.
 * @param {string} [consequence]
 * @returns {import('../pages/view.js').View}
 */
export function unreachable(cause, consequence = '') {
  return {
    tone: 'warning',
    headline: 'AppliedIn cannot be reached',
    detail: `${consequence} Run "appliedin extension install", then "appliedin doctor". (${cause})`.trim(),
  };
}
