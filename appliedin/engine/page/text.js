// Visible text, as pieces (text nodes) and lines (the pieces of one block).
import { hinted } from '../read/hints.js';
import { WORDS } from '../words.js';
import { CONTROL, POPUP } from './selectors.js';
import {
  UNREAD,
  attr,
  between,
  childrenOf,
  classOf,
  endOf,
  isClipped,
  isElement,
  isShown,
  lineage,
  page,
  pageBody,
  parentOf,
  selectAll,
  squeeze,
  startOf,
} from './tree.js';

/** @param {number} from @param {number} to */
export const piecesBetween = (from, to) => between(page.texts, from, to, (piece) => piece.at);
/** @param {El} el */
export const piecesIn = (el) => piecesBetween(startOf(el), endOf(el));

/** @param {Piece[]} pieces */
export function joined(pieces) {
  return squeeze(pieces.map((piece, i) => (i && pieces[i - 1].line !== piece.line ? ' ' : '') + piece.raw).join(''));
}

/** @param {El} el */
export const textIn = (el) => joined(piecesIn(el));

/** @param {Piece[]} pieces */
export function linesOf(pieces) {
  /** @type {Piece[][]} */
  const lines = [];
  for (const piece of pieces) {
    if (lines.at(-1)?.[0].line === piece.line) lines[lines.length - 1].push(piece);
    else lines.push([piece]);
  }
  return lines;
}

// An element's text as it is now, shown or not, without a survey.
/** @param {El} el */
export function liveText(el) {
  /** @param {Node} node @returns {string} */
  const textOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? '';
    if (!isElement(node) || UNREAD.has(node.localName)) return '';
    if (node !== el && (node.hidden || attr(node, 'aria-hidden') === 'true')) return '';
    const text = childrenOf(node).map(textOf).join('');
    return node === el || (node.localName !== 'br' && /^(?:inline|contents)/.test(getComputedStyle(node).display))
      ? text
      : ` ${text} `;
  };
  return squeeze(textOf(el));
}

// Without the words that only a screen reader is given.
/** @param {El} el */
export const seenTextIn = (el) => joined(piecesIn(el).filter((piece) => !lineage(piece.el, el).some(isClipped)));

/** @param {El} button */
export function nameOf(button) {
  const host = lineage(button)
    .slice(1, 3)
    .find((node) => node.localName.endsWith('-button'));
  const shown =
    button.localName === 'input' ? button.value || attr(button, 'alt') : textIn(button) || (host ? textIn(host) : '');
  return squeeze(
    shown ||
      attr(button, 'aria-label') ||
      attr(button, 'title') ||
      selectAll(button, 'img[alt], svg[aria-label]')
        .map((el) => attr(el, 'alt') || attr(el, 'aria-label'))
        .join(' ') ||
      (button.type === 'submit' && button.localName === 'input' ? 'Submit' : ''),
  );
}

export const STATUS =
  '[role=alert], [role=status], [role=log], [role=progressbar], [class*="a11yText"], [class*="material-icons"], [class*="material-symbols"]';
const HELD =
  '[class*="ingleValue"], [class*="single-value"], [class*="ultiValue"], [class*="multi-value"], [class*="__placeholder"], ' +
  '[class$="-placeholder"], [role=combobox], [role=spinbutton], [aria-haspopup=listbox], [contenteditable=true], [contenteditable=""], .select2-container, .chosen-container';
const ERROR_CLASS =
  /(?:^|[\s_-])(?:errors?|errorlist|errornote|invalid-feedback|validation-message|alert-danger|not-valid-tip)(?:$|[\s_-])|[a-z]Error|error[A-Z]/;
export const HELP_CLASS = /descri|help|hint|subtitle|sublabel|sub-label|caption|note\b|muted|instruction/i;
export const COUNTER = /^\d+\s*(?:\/|of)\s*(\d+)(?: characters)?$/;

/** @param {El} el */
export function isErrorText(el) {
  if (!ERROR_CLASS.test(`${classOf(el)} ${attr(el, 'data-automation-id')}`)) return false;
  // A label may turn red itself, or be a second one that carries the message.
  if (el.localName === 'label')
    return el.control !== null && !el.contains(el.control) && (el.id.endsWith('-error') || el.control.labels[0] !== el);
  const question = `${CONTROL}, legend, label:not([class*="error"]), [role=radio], [role=checkbox], [aria-haspopup], [aria-pressed]`;
  return !el.matches(question) && !el.querySelector(question);
}

// Text that a widget shows of its own state, which is never part of the question.
/** @param {El} el @returns {boolean} */
export function isAside(el) {
  const node = page.nodes.get(el);
  if (!node || el === pageBody()) return false;
  if (page.faces.has(el)) return true;
  node.aside ??=
    el.matches(`${POPUP}, ${HELD}, ${hinted('aside')}, ${hinted('chosen')}`) ||
    (el.matches(STATUS) && !el.querySelector(CONTROL)) ||
    isErrorText(el) ||
    isAside(parentOf(el));
  return node.aside;
}

/** @param {Piece} piece */
export const isMark = (piece) => WORDS.mark.test(piece.text);
/** @param {Piece} piece */
const isAlone = (piece) => piecesIn(piece.el).length === 1;

// A caption is a question's wording with the required mark taken out and noted.
/** @param {Piece[]} pieces @param {El | null} [el] @returns {Caption} */
export function caption(pieces, el = pieces[0]?.el ?? null) {
  const wordy = pieces.filter((piece) => !isMark(piece));
  /** @param {Piece} piece */
  const isEdge = (piece) =>
    !wordy.length ||
    piece.at < wordy[0].at ||
    piece.at > wordy[wordy.length - 1].at ||
    (piece.text.length === 1 && isAlone(piece)) ||
    (pieces[pieces.indexOf(piece) - 1]?.text ?? '') === '*';
  const marks = pieces.filter((piece) => isMark(piece) && isEdge(piece));
  const optional = pieces.filter((piece, i) => i > 0 && i === pieces.length - 1 && WORDS.optional.test(piece.text));
  const kept = pieces.filter((piece) => !marks.includes(piece) && !optional.includes(piece));
  const plain = captionOf(joined(kept));
  return { ...plain, pieces, el, marked: plain.marked || marks.length > 0 };
}

/** @param {string} raw @returns {Caption} */
export function captionOf(raw) {
  // The bracket in "Phone (▭) ▭" is the area code's.
  const whole = squeeze(raw).replace(/ ?\($/, '');
  const text = whole
    .replace(WORDS.markBeforeAside, '')
    .replace(WORDS.markAtEnd, '$1')
    .replace(WORDS.markAtEnd, '$1')
    .replace(WORDS.markAtStart, '');
  return { text, pieces: [], el: null, marked: text !== whole };
}

// A star closes the question, so a paragraph after it is help.
/** @param {Piece[]} pieces */
function untilMark(pieces) {
  const star = pieces.findIndex((piece, i) => i > 0 && piece.text.length === 1 && isMark(piece));
  const next = star < 0 ? -1 : pieces.findIndex((piece, i) => i > star && !isMark(piece));
  return next > 0 && pieces[next].line !== pieces[star].line && pieces.slice(0, star).some((piece) => !isMark(piece))
    ? pieces.slice(0, next)
    : pieces;
}

/** @type {WeakMap<El, Set<string>>} */
const firstWords = new WeakMap();

// A label may gain words for screen readers as it is answered, such as "2 items selected". It asks the same.
/** @param {El} label */
function withoutAnnouncements(label) {
  const pieces = piecesIn(label);
  const first = firstWords.get(label) ?? new Set(pieces.map(({ text }) => text));
  if (first.size) firstWords.set(label, first);
  return pieces.filter((piece) => first.has(piece.text) || !lineage(piece.el, label).slice(0, -1).some(isClipped));
}

/** @param {El} el @returns {Caption} */
export function captionIn(el) {
  if (!isShown(el)) return captionOf(liveText(el));
  // A label that floats inside its widget is no part of what the widget holds.
  const floats = el.localName === 'label' && !isErrorText(el) && isAside(parentOf(el));
  const pieces = withoutAnnouncements(el).filter((piece) => floats || !isAside(piece.el) || isMark(piece));
  /** @param {Piece} piece */
  const isHelp = (piece) =>
    lineage(piece.el, el)
      .slice(0, -1)
      .some((node) => HELP_CLASS.test(classOf(node)));
  const main = untilMark(pieces.filter((piece) => !isHelp(piece) || isMark(piece)));
  return caption(main.some((piece) => !isMark(piece)) ? main : pieces, el);
}
