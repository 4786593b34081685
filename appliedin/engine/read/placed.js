// Labels that the order of the markup hides: those drawn beside a control but written elsewhere, and those under it.
import { HEADING } from '../page/selectors.js';
import { caption, isMark, joined, piecesIn } from '../page/text.js';
import { endOf, firstAfter, holds, isSeen, nearest, page, pageBody, rectOf, startOf } from '../page/tree.js';
import { labelsFor } from './controls.js';
import { CHOICES, firstOf, lastOf, optionCaption } from './groups.js';
import { isHelpText, usableLines } from './nearby.js';

// In pixels.
const MAX_GAP_ABOVE = 40;
const MAX_GAP_BESIDE = 260;
const MAX_INDENT = 24;
const SLACK = 4;

const MAX_NEIGHBOURS = 30;
const MAX_UNDER_LENGTH = 60;

/** @param {DOMRect} one @param {DOMRect} other */
const sharesRow = (one, other) => one.top < other.bottom - SLACK && other.top < one.bottom - SLACK;
/** @param {DOMRect} one @param {DOMRect} other */
const sharesColumn = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > Math.min(one.width, other.width) / 2;

/** @param {Question} question @param {'before' | 'after'} side */
function neighbours(question, side) {
  const found = [];
  for (let other = question[side]; other && found.length < MAX_NEIGHBOURS; other = other[side]) found.push(other);
  return found;
}

// Whether words stand where a label could: on the control's row, or over it.
/** @param {Caption} found @param {DOMRect} control */
const isInLine = (found, control) =>
  found.pieces
    .map(rectOf)
    .some((box) => sharesRow(box, control) || (sharesColumn(box, control) && box.top < control.top));

/**
 * The words drawn just left of a control or just over it, where those that come before it in the markup are
 * drawn elsewhere. A row of labels over a row of inputs is read so, and a page that places things by coordinates.
 * @param {Question} question
 * @param {Caption | null} near What the order of the markup offers.
 * @returns {Caption | null}
 */
export function placedCaption(question, near) {
  const [el] = question.members;
  if ((near && !near.loose) || !isSeen(el)) return null;
  const control = el.getBoundingClientRect();
  if (near && isInLine(near, control)) return null;
  const others = [...neighbours(question, 'before'), ...neighbours(question, 'after')];
  const obstacles = others.map((other) => other.el.getBoundingClientRect());
  /** @param {DOMRect} box */
  const isBeside = (box) =>
    sharesRow(box, control) &&
    box.right <= control.left + SLACK &&
    control.left - box.right < MAX_GAP_BESIDE &&
    !obstacles.some((other) => sharesRow(other, control) && other.left > box.left && other.left < control.left);
  /** @param {DOMRect} box */
  const isOver = (box) =>
    sharesColumn(box, control) &&
    box.left > control.left - MAX_INDENT &&
    box.bottom <= control.top + SLACK &&
    control.top - box.bottom < MAX_GAP_ABOVE &&
    !obstacles.some((other) => sharesColumn(other, control) && other.top > box.top && other.top < control.top);
  /** @param {Piece} piece */
  const isFree = (piece) =>
    !isMark(piece) &&
    !nearest(piece.el, 'label')?.control &&
    !nearest(piece.el, 'h1, h2, legend') &&
    !others.some((other) => (other.box && holds(other.box, piece.el)) || other.caption?.pieces.includes(piece)) &&
    ![question, ...others].some((one) => isOptionOf(one, piece));
  const pieces = piecesIn(nearest(el, 'form') ?? pageBody());
  const closest = [
    ...pieces.filter((piece) => isBeside(rectOf(piece))).sort((a, b) => rectOf(b).right - rectOf(a).right),
    ...pieces.filter((piece) => isOver(rectOf(piece))).sort((a, b) => rectOf(b).bottom - rectOf(a).bottom),
  ];
  for (const piece of closest.filter(isFree)) {
    const whole = pieces.filter((other) => other.line === piece.line);
    const [line] = usableLines(question, whole[0].at - 1, whole[whole.length - 1].at + 1);
    if (line) return { ...caption(line), apart: true };
  }
  return null;
}

/** @param {Question} question @param {Piece} piece */
const isOptionOf = ({ widget, members }, piece) =>
  CHOICES.includes(widget) && members.some((member) => optionCaption(member).pieces.includes(piece));

/** @param {Question} question */
function linesAfter(question) {
  const { after, el } = question;
  const end = endOf(nearest(el, 'form') ?? pageBody());
  return usableLines(question, lastOf(question), after ? Math.min(firstOf(after), end) : end);
}

/** @param {Question | null} question @returns {question is Question} */
const isBare = (question) =>
  question !== null &&
  !CHOICES.includes(question.widget) &&
  !labelsFor(question.el).length &&
  !question.el.matches('label *, [placeholder], [aria-label], [aria-labelledby]');

/**
 * As on paper, where each caption stands under its line: a run of bare inputs has no label before its first,
 * one line after each, and one left over after its last.
 * @param {Question} question
 * @returns {Caption | null}
 */
export function captionUnder(question) {
  if (!isBare(question)) return null;
  let [first, last] = [question, question];
  while (isBare(first.before) && linesAfter(first.before).length === 1) first = first.before;
  const floor = Math.max(first.before ? lastOf(first.before) : -1, startOf(nearest(first.el, 'form') ?? pageBody()));
  const lead = usableLines(first, floor, firstOf(first)).at(-1);
  if (lead && (!nearest(lead[0].el, `${HEADING}, legend`) || caption(lead).marked)) return null;
  while (isBare(last.after) && linesAfter(last).length === 1) last = last.after;
  const [spare, ...rest] = linesAfter(last);
  const isNextLabel = !rest.length && last.after !== null && last.after.el.form === last.el.form;
  if (first === last || !spare || isNextLabel || joined(spare).length > MAX_UNDER_LENGTH) return null;
  const gap = rectOf(spare[0]).top - last.el.getBoundingClientRect().bottom;
  if (gap > MAX_INDENT / 2 || (lead && isHelpText(last, spare[0]))) return null;
  const [line] = linesAfter(question);
  return line ? { ...caption(line), apart: true } : null;
}

/**
 * The star that ends a control's row, as in "Email ▭ *". One with words after it begins the next label.
 * @param {Question} question
 */
export function markAfter(question) {
  const index = firstAfter(page.texts, lastOf(question), (piece) => piece.at);
  const [mark, next] = page.texts.slice(index, index + 2);
  if (!mark || mark.text.length > 1 || !isMark(mark) || (question.after && firstOf(question.after) < mark.at))
    return null;
  const isOnRow = sharesRow(rectOf(mark), question.members[question.members.length - 1].getBoundingClientRect());
  return isOnRow && !(next && sharesRow(rectOf(next), rectOf(mark))) ? mark : null;
}
