// The moves that every widget is worked with, and the guard that keeps them from sending the form.
import { fire } from '../driver/synthetic.js';
import { bringIntoView, encloses, focused, isDrawn, topmostAt } from '../page/drawn.js';
import { BUTTON, CONTROL, OPTION } from '../page/selectors.js';
import { liveText } from '../page/text.js';
import { attr, classOf, lineage, nearest, page, selectAll } from '../page/tree.js';
import { leavesPage } from '../read/buttons.js';
import { known } from '../read/memory.js';
import { current, read } from '../read/read.js';
import { WORDS } from '../words.js';

const MAX_NAMED = 8;
const SET_WHOLE = ['date', 'month', 'range', 'time', 'datetime-local', 'week', 'color'];

/** @type {Driver} */
export let hands;

/** @param {Driver} driver */
export function useDriver(driver) {
  hands = driver;
}

// Why a question cannot hold its answer, worded to follow the question's label.
export class FillProblem extends Error {
  /**
   * @param {string} problem
   * @param {string[]} [options] What the widget offers instead.
   */
  constructor(problem, options = []) {
    const named = options.slice(0, MAX_NAMED).join('; ') + (options.length > MAX_NAMED ? '; ...' : '');
    super(`${problem}.${named && ` It offers: ${named}.`}`);
  }
}

/** @param {Part} part */
export const isLive = ({ members }) => members.every((member) => member.isConnected);

// The same question, found again if the page has drawn it anew.
/** @param {Question} question */
export const refreshed = (question) => (isLive(question) ? question : reread(question));

/** @param {Question} question */
export function reread(question) {
  read();
  const again = known.get(question.key);
  if (!again) throw new FillProblem('left the page while it was being filled');
  return Object.assign(question, { vanished: undefined, face: undefined, dial: undefined }, again);
}

/** Whether the page has tried to post the form or go elsewhere during the action in hand. */
export const leaving = { tried: false, allowed: false };

/**
 * Runs an action with the form held back. A Yes button or an Add button with no type of its own would submit it.
 * @template T
 * @param {() => Promise<T>} action
 * @param {boolean} [offline] With the network cut, a page that left would only show an error.
 */
export async function withoutSubmitting(action, offline = false) {
  /** @param {Event} event */
  const stop = (event) => {
    // No button submitted it: the page's script did, in answer to a choice.
    leaving.tried ||= !(/** @type {SubmitEvent} */ (event).submitter);
    if (leaving.allowed && !offline) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  /** @param {Event} event */
  const note = (event) => {
    if (/** @type {Event & {destination: {sameDocument: boolean}}} */ (event).destination.sameDocument) return;
    leaving.tried = true;
    if (offline) event.preventDefault();
  };
  const targets = [window, ...page.roots.slice(1)];
  const { navigation } = /** @type {{navigation?: EventTarget}} */ (window);
  Object.assign(leaving, { tried: false, allowed: false });
  for (const target of targets) target.addEventListener('submit', stop, true);
  navigation?.addEventListener('navigate', note);
  try {
    return await action();
  } finally {
    for (const target of targets) target.removeEventListener('submit', stop, true);
    navigation?.removeEventListener('navigate', note);
  }
}

/** @param {El} el */
export function reach(el) {
  for (const node of lineage(el)) if (node.localName === 'details') node.open = true;
  el.focus();
  return /** @type {Document} */ (el.getRootNode()).activeElement === el;
}

// A window in the background moves its focus without a word, and many forms keep a value only on blur.
/** @param {El} el */
export function blur(el) {
  const isSilent = focused() === el && !document.hasFocus();
  el.blur();
  if (!isSilent) return;
  el.dispatchEvent(new FocusEvent('blur', { composed: true }));
  el.dispatchEvent(new FocusEvent('focusout', { bubbles: true, composed: true }));
}

// Frameworks watch the value property of the element, so the prototype's setter is the one that they notice.
/** @param {El} el @param {string} text */
export function assign(el, text) {
  const native = el.localName === 'textarea' ? HTMLTextAreaElement : HTMLInputElement;
  Object.getOwnPropertyDescriptor(native.prototype, 'value')?.set?.call(el, text);
  fire(el, 'input');
  fire(el, 'change');
}

// Replaces what the element holds, as pasting would.
/** @param {El} el @param {string} text */
export function insert(el, text) {
  const hasFocus = reach(el);
  const home = el.ownerDocument;
  if (el.isContentEditable) home.getSelection()?.selectAllChildren(el);
  else if (el.readOnly) return;
  else if (!hasFocus || SET_WHOLE.includes(el.type)) return assign(el, text);
  else el.select();
  if (hasFocus && (text || el.value !== '')) home.execCommand(text ? 'insertText' : 'delete', false, text);
}

// Clicks whatever the widget draws over the element, as a person's click would.
/** @param {El} el @param {El | null} [area] */
export async function clickOn(el, area = null) {
  bringIntoView(el);
  const top = topmostAt(el);
  const isOwn = top && area && encloses(area, top) && !nearest(top, `a[href], ${OPTION}`) && !isRemover(top);
  await hands.click(isOwn && !encloses(el, top) ? top : el);
}

/**
 * The OK of a calendar or a list that keeps a choice only once its own button is pressed.
 * @param {El | undefined} inside Anything in the popup.
 * @param {Question} question
 */
export function keepButton(inside, question) {
  const outside = [question.el, current.forward].filter(Boolean);
  return (inside ? lineage(inside) : [])
    .filter((node) => !outside.some((el) => encloses(node, el)))
    .flatMap((node) => selectAll(node, BUTTON))
    .find((el) => isDrawn(el) && WORDS.keepPick.test(liveText(el)));
}

/** @param {El} el */
export function isRemover(el) {
  const words = `${attr(el, 'aria-label')} ${attr(el, 'title')} ${classOf(el)} ${attr(el, 'data-automation-id')}`;
  return (WORDS.remove.test(words) && !/clearfix|clearable(?:\s|$)/.test(words)) || WORDS.remove.test(liveText(el));
}

/** @param {El | null} area */
export function removeButtons(area) {
  const found = area ? selectAll(area, `${BUTTON}, a, [class*="emove"], [class*="lear"], [class*="elete"]`) : [];
  return found.filter((el) => el.checkVisibility() && !leavesPage(el) && !el.querySelector(CONTROL) && isRemover(el));
}
