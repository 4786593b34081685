// A driver made of events that a script can fire. Other drivers fall back on it where a real click cannot land.
import { focused, middleOf } from '../page/drawn.js';
import { CONTROL } from '../page/selectors.js';
import { nearest, pageBody, pathOf } from '../page/tree.js';
import { breath } from '../page/waiting.js';

const KEY_CODES = new Map(
  Object.entries({
    Backspace: 8,
    Tab: 9,
    Enter: 13,
    Escape: 27,
    ArrowLeft: 37,
    ArrowRight: 39,
    ArrowDown: 40,
    Delete: 46,
  }),
);
const BUBBLING = { bubbles: true, composed: true, cancelable: true };

/** @param {El} el @param {string} type */
export const fire = (el, type) => el.dispatchEvent(new Event(type, { bubbles: true, composed: true }));

/** @param {El} el @param {string} type @param {string} key */
function keyEvent(el, type, key) {
  const keyCode = KEY_CODES.get(key) ?? (type === 'keypress' ? key : key.toUpperCase()).charCodeAt(0);
  const code = /^\d$/.test(key) ? `Digit${key}` : key.length === 1 ? `Key${key.toUpperCase()}` : key;
  const charCode = type === 'keypress' ? keyCode : 0;
  return el.dispatchEvent(new KeyboardEvent(type, { ...BUBBLING, key, code, keyCode, charCode, which: keyCode }));
}

/** @param {El} el @param {string} key */
export function pressKey(el, key) {
  keyEvent(el, 'keydown', key);
  keyEvent(el, 'keyup', key);
}

/** @param {El} el */
export function tap(el) {
  const { x, y } = middleOf(el);
  const init = { ...BUBBLING, view: window, detail: 1, clientX: x, clientY: y };
  /** @type {(type: string, buttons: number) => boolean} */
  const pointer = (type, buttons) =>
    el.dispatchEvent(new PointerEvent(type, { ...init, buttons, pointerId: 1, pointerType: 'mouse', isPrimary: true }));
  pointer('pointerover', 0);
  el.dispatchEvent(new MouseEvent('mouseover', init));
  pointer('pointermove', 0);
  el.dispatchEvent(new MouseEvent('mousemove', init));
  if (pointer('pointerdown', 1) && el.dispatchEvent(new MouseEvent('mousedown', { ...init, buttons: 1 })))
    nearest(el, `${CONTROL}, button, [tabindex]`)?.focus({ preventScroll: true });
  pointer('pointerup', 0);
  el.dispatchEvent(new MouseEvent('mouseup', init));
  el.dispatchEvent(new MouseEvent('click', init));
}

// Each key goes to whatever has the focus by then, since a date's parts pass it on as they fill up.
/** @param {El} el @param {string} text */
async function typeKeys(el, text) {
  for (const key of text) {
    const target = focused() === pageBody() ? el : focused();
    const input = new InputEvent('beforeinput', { ...BUBBLING, inputType: 'insertText', data: key });
    if (keyEvent(target, 'keydown', key) && keyEvent(target, 'keypress', key) && target.dispatchEvent(input))
      document.execCommand('insertText', false, key);
    keyEvent(target, 'keyup', key);
    await breath();
  }
}

// The input that a button would open the file chooser with. The chooser stays shut.
/** @param {El} button */
export function inputBehind(button) {
  /** @type {El[]} */
  const clicked = [];
  /** @param {Event} event */
  const note = (event) => {
    const [target] = pathOf(event);
    if (target.type !== 'file') return;
    event.preventDefault();
    clicked.push(target);
  };
  window.addEventListener('click', note, true);
  tap(button);
  window.removeEventListener('click', note, true);
  return clicked.at(0);
}

/**
 * Gives a file to a file input, to the input behind a button, or else to a drop zone.
 * @param {HTMLElement} target
 * @param {File} file
 */
export function giveFile(target, file) {
  const el = /** @type {El} */ (target);
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  const input = el.type === 'file' ? el : inputBehind(el);
  if (input) {
    input.files = dataTransfer.files;
    for (const type of ['input', 'change']) fire(input, type);
  } else
    for (const type of ['dragenter', 'dragover', 'drop'])
      el.dispatchEvent(new DragEvent(type, { ...BUBBLING, dataTransfer }));
}

/** @type {Pick<Driver, 'click' | 'press' | 'type'>} */
export const syntheticDriver = {
  click: async (el) => tap(/** @type {El} */ (el)),
  press: async (el, key) => pressKey(/** @type {El} */ (el), key),
  type: (el, text) => typeKeys(/** @type {El} */ (el), text),
};
