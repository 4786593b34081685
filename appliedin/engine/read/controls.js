// Finds what a person can type in, tick or pick from.
import { popupsOf } from '../fill/lists.js';
import { BUTTON, CONTROL, OPTION, POPUP, TICKABLE } from '../page/selectors.js';
import { nameOf, textIn } from '../page/text.js';
import {
  all,
  attr,
  classOf,
  commonParent,
  isShown,
  lineage,
  nearest,
  page,
  parentOf,
  startOf,
  within,
} from '../page/tree.js';
import { WORDS } from '../words.js';
import { bareMenu, bareSuggestions, opensFileChooser } from './bare.js';
import { frameOf, selectControl, sidesOf } from './faces.js';
import { hinted } from './hints.js';
import { withImprovised } from './orphans.js';
import { isUsable } from './traps.js';

// A custom element may keep its role to itself, where no script can read it.
const TICKABLE_TAG = /-(radio|checkbox|switch|toggle)(?:-button)?$/;
const SUGGESTIONS = /dropdown|suggest|autocomplete|typeahead|results/i;

/** @param {El} el */
function widgetOf(el) {
  const role = attr(el, 'role');
  if (el.localName === 'input') return inputWidget(el);
  if (el.localName === 'select') return 'select';
  if (el.localName === 'textarea') return 'text';
  if (role === 'radio') return 'radio';
  if (role === 'checkbox' || role === 'switch') return 'checkbox';
  const tickable = TICKABLE_TAG.exec(el.localName)?.[1];
  if (tickable && !within(el, `input, ${TICKABLE}`).length) return tickable === 'radio' ? 'radio' : 'checkbox';
  if (role === 'slider') return el.querySelector('input') ? null : 'slider';
  if (role === 'spinbutton') return el.querySelector('input') ? null : 'text';
  if (role === 'combobox' || attr(el, 'aria-haspopup') === 'listbox' || opensChoices(el)) {
    return innerInputs(el).length || isToggle(el) ? null : 'combobox';
  }
  if (isFoldingList(el)) return 'combobox';
  if (el.isContentEditable && !parentOf(el)?.isContentEditable) return 'editor';
  if (bareMenu(el)) return 'combobox';
  if (el.matches(BUTTON) && isChoiceButton(el)) return 'button';
  return opensFileChooser(el) ? 'file' : null;
}

// A list box that is its own button, and no other widget's popup.
/** @param {El} el */
const isFoldingList = (el) =>
  el.matches('[role=listbox][aria-expanded][tabindex="0"]') &&
  !innerInputs(el).length &&
  !nearest(parentOf(el), '[role=combobox]') &&
  !(el.id && all('[aria-controls], [aria-owns]').some((owner) => popupsOf({ el: owner }).includes(el)));

/** @param {El} el */
function inputWidget(el) {
  if (['hidden', 'submit', 'button', 'reset', 'image'].includes(el.type)) return null;
  if (['file', 'radio', 'checkbox', 'password'].includes(el.type)) return el.type;
  if (el.list || (el.type !== 'text' && el.type !== 'search') || isDatePicker(el)) return 'text';
  const listed =
    nearest(el, '[role=combobox], [aria-haspopup=listbox]') || /list|both/.test(attr(el, 'aria-autocomplete'));
  return listed || suggests(el) ? 'combobox' : 'text';
}

/** @param {El} el */
function innerInputs(el) {
  return within(el, 'input[type=text], input[type=search], input:not([type])').filter(
    (input) => isShown(input) && attr(input, 'aria-hidden') !== 'true' && !nearest(input, POPUP, el),
  );
}

// The arrow beside an input that opens the input's list.
/** @param {El} el */
function isToggle(el) {
  const input = 'input:is([role=combobox], [aria-haspopup=listbox])';
  /** @param {El} node */
  const isBeside = (node) => within(node, input).length === 1 && within(node, 'input:not([type=hidden])').length === 1;
  const before = el.previousElementSibling;
  return (
    !/\p{L}/u.test(textIn(el)) &&
    (Boolean(before?.matches(input)) || lineage(el).slice(1, 3).some(isBeside)) &&
    attr(el, 'role') !== 'combobox' &&
    !labelsFor(el).length
  );
}

/** @param {El} el */
export function opensChoices(el) {
  return (
    el.matches(BUTTON) &&
    popupsOf({ el }).some((menu) => menu.matches('[role=menu], [role=listbox]') && menu.querySelector(OPTION))
  );
}

/** @param {El} el */
export function isDatePicker(el) {
  return lineage(el)
    .slice(0, 3)
    .some(
      (node, i) =>
        /date-?(?:picker|input|editor)|flatpickr|p-calendar/i.test(`${classOf(node)} ${attr(node, 'data-provide')}`) &&
        (!i || node.querySelectorAll(CONTROL).length === 1),
    );
}

/** @param {El} el */
export const suggestionBox = (el) =>
  [...(el.parentElement?.children ?? [])].find(
    (other) =>
      other !== el &&
      other.matches('div, ul, ol') &&
      SUGGESTIONS.test(`${classOf(other)} ${other.id} ${attr(other, 'role').replace('listbox', 'suggest')}`) &&
      !other.querySelector(CONTROL) &&
      el.parentElement?.querySelectorAll(CONTROL).length === 1,
  ) ?? bareSuggestions(el);

/** @param {El} el */
export function suggests(el) {
  const isKnown = el.matches(`${hinted('typeahead')}, .ui-autocomplete-input, .pac-target-input, .tt-input`);
  return isKnown || (el.localName === 'input' && !nearest(el, '[role=combobox]') && Boolean(suggestionBox(el)));
}

/** @param {El} el */
export function isChoiceButton(el) {
  const row = [...(el.parentElement?.children ?? [])].filter((other) => other.matches(BUTTON));
  if (row.length < 2 || nearest(el, '[role=toolbar], [class*="toolbar"], [role=tablist]')) return false;
  const names = row.map(nameOf);
  const yesAndNo = names.some((name) => WORDS.yes.test(name)) && names.some((name) => WORDS.no.test(name));
  return yesAndNo || (row.every((other) => other.hasAttribute('aria-pressed')) && row.every(textIn));
}

/** @param {El} el */
export function labelsFor(el) {
  page.labels ??= Map.groupBy(all('label[for]'), (label) => label.htmlFor);
  const named = (el.id && page.labels.get(el.id)) || [];
  const sameTree = named.filter((label) => label.getRootNode() === el.getRootNode());
  // Rows that were cloned share ids, so only the closest labels are this control's.
  /** @param {El} label */
  const depth = (label) => startOf(commonParent([el, label]));
  const cloned = sameTree.length > 1 && el.getRootNode().querySelectorAll(`[id="${CSS.escape(el.id)}"]`).length > 1;
  return cloned ? sameTree.filter((label) => depth(label) === Math.max(...sameTree.map(depth))) : sameTree;
}

export function findControls() {
  const controls = [];
  for (const el of page.elements) {
    const widget = widgetOf(el);
    if (!widget || !isUsable(el, widget)) continue;
    const sides = widget === 'checkbox' ? sidesOf(el) : undefined;
    controls.push(widget === 'select' ? selectControl(el) : { widget, el, members: [el], sides });
    const frame = widget === 'combobox' && frameOf(el);
    if (frame) page.faces.add(frame);
  }
  return withImprovised(controls);
}
