// Questions whose widget has no input and no role: a caption with no control, and something to click after it.
import { BUTTON, POPUP } from '../page/selectors.js';
import { caption, isAside, joined, linesOf, nameOf, textIn } from '../page/text.js';
import {
  between,
  classOf,
  endOf,
  holds,
  isScripted,
  isShown,
  lineage,
  nearest,
  page,
  pageBody,
  parentOf,
  startOf,
} from '../page/tree.js';
import { WORDS } from '../words.js';
import { submitsForm } from './buttons.js';
import { labelsFor } from './controls.js';
import { invitesClick } from './faces.js';
import { formOf } from './forms.js';
import { firstOf } from './groups.js';

const MAX_CAPTION = 300;
export let hasSeenForm = false;

/** @param {Piece[]} line */
function isCaptionLike(line) {
  const text = joined(line);
  if (text.length > MAX_CAPTION || !/\p{L}{2}/u.test(text) || WORDS.legend.test(text)) return false;
  if (isAside(line[0].el) || nearest(line[0].el, `${BUTTON}, a, summary, nav, footer`)) return false;
  return Boolean(nearest(line[0].el, 'label, legend')) || text.endsWith('?') || caption(line).marked;
}

/** @param {El} el */
export const isWayOn = (el) =>
  (submitsForm(el) && el.hasAttribute('type')) ||
  ['submit', 'next', 'apply', 'start', 'okay', 'backwards'].some((kind) => WORDS[kind].test(nameOf(el))) ||
  (WORDS.add.test(nameOf(el)) && !WORDS.chooseFile.test(nameOf(el)));

// The outermost things that invite a click, between a caption and the end of its area.
/** @param {Piece[]} line @param {El} area */
function clickablesAfter(line, area) {
  const inviting = between(page.elements, line[line.length - 1].at, endOf(area), startOf).filter(
    (el) =>
      isShown(el) &&
      !el.matches('a[href], summary, :disabled, legend') &&
      !nearest(el, `a[href], ${POPUP}`) &&
      (el.matches(BUTTON) || invitesClick(el)) &&
      el.offsetWidth >= 24 &&
      !line.some((piece) => holds(el, piece.el)),
  );
  return inviting.filter((el) => !inviting.some((other) => other !== el && holds(other, el)));
}

/** @param {Piece[]} line @param {El} area @returns {Part[]} */
function widgetsIn(line, area) {
  /** @type {(widget: string, el: El) => Part} */
  const part = (widget, el) => ({ widget, el, members: [el], improvised: true });
  const clickable = clickablesAfter(line, area);
  const zone = clickable.find((el) => WORDS.chooseFile.test(textIn(el)) || /dropzone/i.test(classOf(el)));
  if (zone) return [part('file', zone)];
  const hosts = clickable.filter((el) => !isWayOn(el));
  const [first] = hosts;
  const row = hosts.filter((el) => parentOf(el) === parentOf(first) && el.localName === first.localName && nameOf(el));
  if (row.length > 1) return row.map((el) => part('button', el));
  return first && first.offsetWidth >= 60 && hosts.length < 3 ? [part('combobox', first)] : [];
}

// Each caption that no control answers to, with the largest element round it that holds no control.
/** @param {Part[]} controls */
function orphanCaptions(controls) {
  const starts = controls.flatMap(({ members }) => members.map(startOf)).sort((a, b) => a - b);
  /** @param {El} node */
  const isEmpty = (node) => !between(starts, startOf(node) - 1, endOf(node), (at) => at).length;
  const owners = new Set(controls.map(({ el }) => formOf(el)));
  /** @param {El} el */
  const isInForm = (el) =>
    formOf(el)
      ? owners.has(formOf(el)) || hasSeenForm
      : starts.length
        ? owners.has(null) &&
          lineage(el)
            .slice(0, 6)
            .some((node) => node !== pageBody() && !isEmpty(node))
        : hasSeenForm;
  const lines = linesOf(page.texts).filter((line) => isEmpty(line[0].el) && isCaptionLike(line));
  return lines.flatMap((line, i) => {
    const label = nearest(line[0].el, 'label');
    if (controls.some(({ el }) => el === label?.control) || label?.control?.disabled || !isInForm(line[0].el))
      return [];
    const others = [lines[i - 1], lines[i + 1]].filter(Boolean);
    /** @param {El} node */
    const isOwn = (node) =>
      node !== pageBody() &&
      isEmpty(node) &&
      !others.some(([piece]) => holds(node, piece.el) && nearest(piece.el, 'label, legend'));
    const area = lineage(line[0].el).slice(0, 5).filter(isOwn).at(-1);
    return area ? [{ line, area }] : [];
  });
}

// A file input that is out of sight, beside the button that opens it.
/** @param {El} area @param {Part[]} controls */
function hiddenFileBeside(area, controls) {
  /** @param {El} el */
  const isBeside = (el) => [area.previousElementSibling, area.nextElementSibling].includes(el);
  return controls.find(({ el }) => el.type === 'file' && !isShown(el) && !labelsFor(el).length && isBeside(el));
}

// Adds such widgets to the controls, and notes in the survey the captions that nothing can be made of.
/** @param {Part[]} controls */
export function withImprovised(controls) {
  if (!isScripted()) return controls;
  const found = [...controls];
  for (const { line, area } of orphanCaptions(controls)) {
    if (found.some(({ el }) => holds(area, el))) continue;
    const [parts, file] = [widgetsIn(line, area), hiddenFileBeside(area, controls)];
    if (file && parts.length === 1) {
      file.face = parts[0].el;
      file.members = [file.face];
    } else if (parts.length) found.push(...parts);
    else page.orphans.push({ line, area });
    if (parts.length === 1 && parts[0].widget !== 'file') page.faces.add(parts[0].el);
  }
  hasSeenForm ||= found.some(({ widget }) => widget === 'text');
  return found.sort((a, b) => firstOf(a) - firstOf(b));
}
