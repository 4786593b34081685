// The part of a widget that a person sees, where the control that holds its value is out of sight.
import { CONTROL, HEADING, OPTION } from '../page/selectors.js';
import { piecesIn, textIn } from '../page/text.js';
import { all, attr, classOf, isShown, lineage, page, parentOf, within } from '../page/tree.js';
import { WORDS } from '../words.js';
import { isTypable } from './traps.js';
import { realOptions } from './values.js';

const DRESSING =
  '.select2, .select2-container, .chosen-container, .selectize-control, .ts-wrapper, .nice-select, .ui-selectmenu-button';
const OWN_WIDGET = `${CONTROL}, [role=combobox], [aria-haspopup]`;
const MAX_FACE_HEIGHT = 90;

/** @param {El} el */
export const invitesClick = (el) =>
  getComputedStyle(el).cursor === 'pointer' || Number(el.getAttribute('tabindex') ?? -1) >= 0;

// What a script has drawn in place of a native select.
/** @param {El} select */
export function dressingOf(select) {
  const named =
    [select.nextElementSibling, select.previousElementSibling].find((el) => el?.matches(DRESSING)) ??
    select.closest('.bootstrap-select, .choices');
  if (named || isShown(select)) return named;
  const [copy, parent] = [select.nextElementSibling, parentOf(select)];
  /** @param {El} el */
  const isList = (el) => isShown(el) && /select|dropdown/i.test(classOf(el));
  if (
    copy &&
    isList(copy) &&
    (copy.offsetWidth > 40 || textIn(copy)) &&
    !copy.matches(OWN_WIDGET) &&
    !copy.querySelector(OWN_WIDGET)
  )
    return copy;
  const isWrapped =
    isList(parent) &&
    !parent.querySelector('[role=combobox], [aria-haspopup], label:not(li label)') &&
    [parent, ...parent.children].some((el) => isShown(el) && invitesClick(el));
  return isWrapped ? parent : null;
}

/** @param {El} face */
export const openerIn = (face) =>
  [face, ...within(face, '*')].find((el) => el.matches('[role=combobox], [aria-haspopup], input') && isShown(el)) ??
  face;

// A select that holds only what has been picked has to be worked through its dressing.
/** @param {El} select @param {El} face */
function isHollow(select, face) {
  const count = realOptions(select).length;
  const offers = Math.max(face.querySelectorAll(OPTION).length - 1, 0);
  return (count <= select.selectedOptions.length || count < offers) && openerIn(face).matches(OWN_WIDGET);
}

/** @param {El} select @returns {Part} */
export function selectControl(select) {
  const face = dressingOf(select);
  if (!face) return { widget: 'select', el: select, members: [select] };
  page.faces.add(face);
  if (!isHollow(select, face)) return { widget: 'select', el: select, members: [select], face };
  const opener = openerIn(face);
  return { widget: 'combobox', el: opener, members: [opener], backing: select };
}

/** @param {El} el */
export function isInDressing(el) {
  page.dressings ??= new Set(all('select').flatMap((select) => dressingOf(select) ?? []));
  return lineage(el).some((node) => page.dressings?.has(node) || (node.matches(DRESSING) && !node.matches(CONTROL)));
}

/** @param {El} el */
function drawsFrame(el) {
  const { borderBottomWidth, borderBottomStyle, boxShadow } = getComputedStyle(el);
  return (borderBottomStyle !== 'none' && parseFloat(borderBottomWidth) > 0) || boxShadow !== 'none';
}

// The frame drawn round a list's input. The words inside it are its value or its prompt, and no label.
/** @param {El} el */
export function frameOf(el) {
  const frame = lineage(el).slice(0, 5).find(drawsFrame);
  const isOwn =
    frame &&
    frame.offsetHeight < MAX_FACE_HEIGHT &&
    !within(frame, `label, legend, ${HEADING}`).length &&
    within(frame, 'input, textarea').every((input) => input === el || !isTypable(input));
  return isOwn ? frame : null;
}

// The body of a rich editor that stands in a frame of its own, in place of a text area.
/** @param {El} el */
export function framedEditor(el) {
  if (el.localName !== 'textarea') return null;
  const frames = [el.nextElementSibling, el.previousElementSibling].map((next) => next?.querySelector('iframe'));
  return (
    frames
      .map((frame) => /** @type {El | undefined} */ (frame?.contentDocument?.body))
      .find((body) => body?.isContentEditable) ?? null
  );
}

// A switch with No on one side and Yes on the other asks a question, and may stand at neither.
/** @param {El} input */
export function sidesOf(input) {
  const label = input.closest('label');
  if (!label || !(input.indeterminate || attr(input, 'role') === 'switch')) return undefined;
  const [no, yes] = [WORDS.no, WORDS.yes].map((words) => piecesIn(label).find((piece) => words.test(piece.text)));
  if (!no || !yes) return undefined;
  page.faces.add(label);
  return { no, yes };
}
