// Leaves out what a person would not fill in: honeypots, hidden inputs and the inner parts of widgets.
import { BUTTON, CONTROL, POPUP, TICKABLE } from '../page/selectors.js';
import { liveText, seenTextIn } from '../page/text.js';
import {
  attr,
  classOf,
  isClear,
  isClipped,
  isOffScreen,
  isSeen,
  isShown,
  lineage,
  nearest,
  pageBody,
  parentOf,
  within,
} from '../page/tree.js';
import { WORDS } from '../words.js';
import { isChoiceButton, labelsFor, opensChoices } from './controls.js';
import { dressingOf, framedEditor, isInDressing } from './faces.js';
import { hinted } from './hints.js';

export const UNRENDERED = /\{\{.*\}\}/; // A template that the page's script has yet to fill in.
const TRAP_NAME =
  /honey.?pot|(?:^|[\s_-])(?:gotcha|bot.?(?:field|trap|check)|nospam)(?:$|[\s_-])|captcha-response|turnstile-response/i;

// The ancestors that hold no other input: what hides one of them is aimed at this control.
/** @param {El} el */
export function ownWrappers(el) {
  const chain = lineage(el).slice(0, 6);
  const shared = chain.findIndex(
    (node) => node.matches('form, body, main, dialog') || node.querySelectorAll(CONTROL).length > 1,
  );
  return shared < 0 ? chain : chain.slice(0, shared);
}

/** @param {El} el */
export function isTrap(el) {
  if (el.required && isShown(el) && !isOffScreen(el)) return false;
  const wrappers = ownWrappers(el);
  const words = [...labelsFor(el), el.closest('label')]
    .filter(Boolean)
    .map(liveText)
    .concat(attr(el, 'placeholder'), attr(el, 'aria-label'));
  if (words.some((text) => text.length < 120 && WORDS.trap.test(text))) return true;
  if (wrappers.some((node) => TRAP_NAME.test(`${attr(node, 'name')} ${node.id} ${classOf(node)}`))) return true;
  if (/^hp(?:$|[_-])/.test(attr(el, 'name'))) return true;
  return (
    el.type !== 'file' &&
    wrappers
      .slice(1)
      .some((node) => (attr(node, 'aria-hidden') === 'true' && el.tabIndex < 0) || (isShown(node) && isOffScreen(node)))
  );
}

/** @param {El} el */
export function isTypable(el) {
  if (!isShown(el) || attr(el, 'aria-hidden') === 'true') return false;
  if (el.type === 'range' || attr(el, 'role') === 'spinbutton') return true;
  if (el.getAttribute('tabindex') === '-1' && !el.readOnly && (el.autocomplete === 'off' || !labelsFor(el).length))
    return false;
  const box = el.getBoundingClientRect();
  const folded = el.closest('details:not([open])');
  // Under a floating label, an input may be transparent until it has the focus.
  const isLabelled = () => labelsFor(el).some((label) => label.contains(el) && isSeen(label) && seenTextIn(label));
  /** @param {El} node */
  const unseen = (node) =>
    isClipped(node) ||
    (isClear(node) && !node.getAnimations().length && node.getRootNode() === document && !isLabelled());
  return Boolean(folded) || (box.width > 2 && box.height > 2 && !isOffScreen(el) && !ownWrappers(el).some(unseen));
}

/** @param {El} el @param {string} widget */
export function isUsable(el, widget) {
  if (
    el.matches(':disabled') ||
    nearest(el, hinted('ignore')) ||
    nearest(parentOf(el), '[role=search], search, [slot=search]') ||
    (nearest(parentOf(el), POPUP) && !(widget === 'select' && dressingOf(el))) ||
    el.hasAttribute('webkitdirectory')
  )
    return false;
  if (widget !== 'select' && isInDressing(el)) return false;
  if (el.matches(CONTROL) && (isTrap(el) || UNRENDERED.test(attr(el, 'name')))) return false;
  if (widget === 'file' && el.localName !== 'input') return isShown(el);
  if (widget === 'file')
    return (
      ownWrappers(el).slice(0, 3).concat(parentOf(el), labelsFor(el)).some(isShown) &&
      !(parentOf(el) === pageBody() && !isShown(el) && !labelsFor(el).length)
    );
  if (widget === 'radio' || widget === 'checkbox') return isTickable(el);
  if (widget === 'select') {
    const face = dressingOf(el);
    return face ? isShown(face) : isShown(el) && !isSpare(el);
  }
  if (widget === 'slider') return isShown(el);
  if (framedEditor(el)) return isShown(parentOf(el));
  if (widget === 'combobox')
    return isShown(el) && attr(el, 'aria-hidden') !== 'true' && attr(el, 'aria-disabled') !== 'true';
  return widget === 'button' ? isShown(el) : isTypable(el) && !isTwin(el) && !showsFileName(el);
}

// The select that a widget keeps for the browser's autofill.
/** @param {El} select */
const isSpare = (select) =>
  attr(select, 'aria-hidden') === 'true' ||
  (select.tabIndex < 0 &&
    lineage(select)
      .slice(0, 3)
      .some((node) => isClipped(node) || attr(node, 'aria-hidden') === 'true'));

/** @param {El} el */
function isTickable(el) {
  if (el.localName !== 'input') return isShown(el) && attr(el, 'aria-disabled') !== 'true';
  const siblings = [...(el.parentElement?.children ?? [])].filter((other) => other !== el);
  if (
    nearest(parentOf(el), TICKABLE) ||
    siblings.some(
      (other) => other.matches(BUTTON) && isChoiceButton(other) && !labelsFor(el).length && !el.closest('label'),
    )
  )
    return false;
  if (
    [el.previousElementSibling, el.nextElementSibling].some(
      (other) => other?.matches(TICKABLE) && other.localName !== 'input',
    ) &&
    (el.tabIndex < 0 || !isShown(el))
  )
    return false;
  const beside = el.nextElementSibling?.matches('label:not([for])') ? el.nextElementSibling : null;
  return [el, beside, nearest(el, 'label'), ...labelsFor(el)].some((part) => part && isShown(part));
}

// The input beside a Browse button, in which the chosen file's name is shown.
/** @param {El} el */
function showsFileName(el) {
  if (el.type !== 'text' || !(el.readOnly || !(el.name || el.placeholder || labelsFor(el).length))) return false;
  const pair = lineage(el)
    .slice(1, 6)
    .map((node) => within(node, CONTROL))
    .find((inputs) => inputs.length > 1);
  return pair?.length === 2 && pair.some((input) => input.type === 'file' && (!isSeen(input) || input.offsetWidth < 5));
}

// The input in which a dropdown keeps its value.
/** @param {El} el */
function isTwin(el) {
  /** @param {El | null} other */
  const isList = (other) => other && (other.matches('[aria-haspopup=listbox], [role=combobox]') || opensChoices(other));
  return (
    (isList(el.previousElementSibling) || (isList(el.nextElementSibling) && !el.name)) &&
    el.type === 'text' &&
    !el.id &&
    !el.placeholder &&
    !attr(el, 'aria-label')
  );
}
