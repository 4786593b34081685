// Widgets made of plain elements, with no role and no input of their own to tell them by.
import { isDrawn } from '../page/drawn.js';
import { BUTTON, CONTROL, OPTION, TICKABLE } from '../page/selectors.js';
import { liveText, nameOf, seenTextIn, textIn } from '../page/text.js';
import { attr, isShown, lineage, nearest, within } from '../page/tree.js';
import { WORDS } from '../words.js';
import { submitsForm } from './buttons.js';
import { isPrompt } from './values.js';

const SCRIPT_LINK = 'a[href="#"], a[href^="javascript:"]';
const recognised = new WeakMap();
const PERSON_KEY = /^(?:me|uid|key)$|user|candidat|applicant|profile|member|account|invit|mail/i;

/** @param {El} el */
const hasHiddenTwin = (el) =>
  !el.parentElement?.matches('form, body') &&
  el.parentElement?.querySelectorAll(':scope > input[type=hidden]').length === 1;

/** @param {El} el */
function listAfter(el) {
  const next = el.nextElementSibling;
  const list = next?.type === 'hidden' ? next.nextElementSibling : next;
  return list?.matches('div, ul, ol') && !list.querySelector(`${CONTROL}, a[href], ${OPTION}`) ? list : null;
}

// A widget is told by its shut list, and stays one once the list has opened.
/** @param {El} el @param {(list: El) => boolean} isWidget */
function remembered(el, isWidget) {
  if (!recognised.get(el)?.isConnected) {
    const list = el.parentElement && listAfter(el);
    if (!list || !isWidget(list)) return null;
    recognised.set(el, list);
  }
  return recognised.get(el);
}

/** @param {El} el */
export function bareMenu(el) {
  if (!el.matches('div, span, button')) return null;
  return remembered(
    el,
    (list) =>
      list.children.length > 1 &&
      !isDrawn(list) &&
      !el.parentElement?.querySelector(`${CONTROL}, ${TICKABLE}, [role=combobox], [aria-haspopup=listbox]`) &&
      (hasHiddenTwin(el) || (Boolean(nearest(el, 'form')) && /\p{L}/u.test(liveText(el)) && isPrompt(liveText(el)))),
  );
}

/** @param {El} el */
export function bareSuggestions(el) {
  if (el.autocomplete !== 'off') return null;
  return remembered(
    el,
    (list) => !list.textContent.trim() && hasHiddenTwin(el) && el.parentElement?.querySelectorAll(CONTROL).length === 1,
  );
}

/** @param {El} el */
const offersFiles = (el) => WORDS.chooseFile.test(nameOf(el)) || WORDS.chooseFile.test(seenTextIn(el));

// A button that makes its file input only when it is pressed.
/** @param {El} el */
export function opensFileChooser(el) {
  if (!el.matches(`${BUTTON}, ${SCRIPT_LINK}`) && !(el.onclick && el.matches('div, span'))) return false;
  if (attr(el, 'type') === 'submit' || !offersFiles(el) || WORDS.sideways.test(nameOf(el))) return false;
  /** @param {El} input */
  const isOtherQuestion = (input) => input.type !== 'file' && isShown(input);
  const chain = lineage(el);
  const shared = chain.findIndex((node) => within(node, CONTROL).some(isOtherQuestion));
  if (shared < 1) return false;
  const own = chain[shared - 1];
  const around = [own, own.previousElementSibling, own.nextElementSibling].filter(Boolean);
  /** @param {El} node */
  const isInput = (node) => node.matches('input[type=file]') || within(node, 'input[type=file]').length > 0;
  /** @param {El} node */
  const isOwnInput = (node) => isInput(node) && (node === own || !textIn(node));
  const twin = within(own, `${BUTTON}, ${SCRIPT_LINK}`).find(offersFiles);
  return !around.some(isOwnInput) && (twin ?? el) === el;
}

// An Apply button that posts a form of hidden inputs, where neither they nor the address say who is asking.
/** @param {El} el */
export function postsNobody(el) {
  if (!submitsForm(el) || el.form?.method !== 'post' || el.form.querySelector(CONTROL)) return false;
  const asked = [...new URL(location.href).searchParams.keys()];
  const names = [...asked, ...[...el.form.elements].map((one) => one.name)];
  return (
    !names.some((name) => PERSON_KEY.test(name)) &&
    !asked.some((name) => /token|auth|sig/i.test(name)) &&
    !/click|instant|quick|easy|profile|\bas\b/i.test(nameOf(el))
  );
}
