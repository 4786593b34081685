// The page's half of a driver whose mouse and keyboard are outside the page.
// `call` answers with a result, or with a request. The outside carries that out and calls `resume`, which answers alike.
import { FillProblem } from '../fill/hands.js';
import { createEngine } from '../index.js';
import { bringIntoView, middleOf } from '../page/drawn.js';
import { pathOf } from '../page/tree.js';
import { tap } from './synthetic.js';

const MOUSE_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];

// A list may slide between aiming and clicking. A click that begins elsewhere is kept from the page.
/** @param {El} el */
function guardClick(el) {
  /** @type {boolean | undefined} */
  let landed;
  /** @param {Event} event */
  const check = (event) => {
    if (!event.isTrusted) return;
    landed ??= pathOf(event).includes(el);
    if (landed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of MOUSE_EVENTS) window.addEventListener(type, check, true);
  return () => {
    for (const type of MOUSE_EVENTS) window.removeEventListener(type, check, true);
    return landed;
  };
}

/** @param {Phrases} phrases */
export function createRemote(phrases) {
  /** @type {(message: object) => void} */
  let tell = () => {};
  /** @type {(reply: {value?: any, error?: string}) => void} */
  let hear = () => {};
  /** @type {HTMLElement | null} */
  let target = null;
  let isPress = false;

  /** @type {(request: object, el?: HTMLElement) => Promise<any>} */
  const ask = (request, el) =>
    new Promise((resolve, reject) => {
      target = el ?? null;
      hear = ({ value, error }) => (error ? reject(new FillProblem(`could not be filled: ${error}`)) : resolve(value));
      tell({ request });
    });
  /** @type {(start: () => void) => Promise<object>} */
  const nextMessage = (start) =>
    new Promise((resolve) => {
      tell = resolve;
      start();
    });

  /** @type {Driver} */
  const driver = {
    async click(element) {
      const el = /** @type {El} */ (element);
      if (!bringIntoView(el)) return tap(el);
      // A press may take the page away, and must never be made twice, so nothing follows it.
      if (isPress) return void ask({ do: 'click', ...middleOf(el), last: true }, el);
      const release = guardClick(el);
      const clicked = await ask({ do: 'click', ...middleOf(el) }, el).catch(() => false);
      if (!(release() ?? clicked) && el.isConnected) tap(el);
    },
    press: (el, key) => ask({ do: 'press', key }, el),
    type: (el, text) => ask({ do: 'type', text }, el),
    attach: (el, file) => ask({ do: el.matches('input[type=file]') ? 'attach' : 'choose', file }, el),
    pickPlace: (wanted, options) => ask({ do: 'pickPlace', wanted, options }),
  };
  /** @type {Record<string, (...args: any[]) => unknown>} */
  const engine = createEngine({ phrases, driver });

  return {
    /** @type {(name: string, args: unknown[]) => Promise<object>} */
    call: (name, args) =>
      nextMessage(async () => {
        isPress = name === 'press';
        try {
          const result = (await engine[name](...args)) ?? null;
          tell({ result });
        } catch (error) {
          tell({ error: error instanceof Error ? (error.stack ?? error.message) : String(error) });
        }
      }),
    /** @type {(reply: {value?: unknown, error?: string}) => Promise<object>} */
    resume: (reply) => nextMessage(() => hear(reply)),
    target: () => target,
    tap: () => tap(/** @type {El} */ (target)),
  };
}
