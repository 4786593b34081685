// The text that a reader would take for a label where the markup binds none.
import { BUTTON, HEADING } from '../page/selectors.js';
import {
  COUNTER,
  HELP_CLASS,
  caption,
  captionIn,
  isAside,
  isMark,
  joined,
  linesOf,
  piecesBetween,
  piecesIn,
} from '../page/text.js';
import { between, classOf, endOf, holds, isSeen, lineage, nearest, page, parentOf, startOf } from '../page/tree.js';
import { WORDS } from '../words.js';
import { CHOICES, firstOf, isInside, lastOf, optionCaption } from './groups.js';
import { isWording, namesDocument, placeholderCaption, withMarks } from './labels.js';
import { markAfter } from './placed.js';

const LABEL_CLASS = /label|title|question|prompt|heading/i;

/** @param {Question} question @param {Piece} piece @param {El | null} label */
function isOthers(question, piece, label) {
  const { before } = question;
  if (before && !isInside(question, before) && before.box && holds(before.box, piece.el)) return true;
  if (before && isMark(piece) && piece === markAfter(before)) return true;
  const options = [before, question].flatMap((one) => (one && CHOICES.includes(one.widget) ? one.members : []));
  if (options.some((member) => optionCaption(member).pieces.includes(piece))) return true;
  const owner = nearest(piece.el, 'label')?.control;
  return (
    !label &&
    before !== null &&
    before.el === owner &&
    piece.at > lastOf(before) &&
    !(question.box && holds(question.box, piece.el)) &&
    !nearest(piece.el, 'label')?.nextElementSibling?.contains(question.el)
  );
}

/** @param {Question} question @param {number} from @param {number} to @param {El | null} [label] */
export function usableLines(question, from, to, label = null) {
  /** @param {Piece} piece */
  const isButton = (piece) =>
    nearest(piece.el, `${BUTTON}, nav`) && !isMark(piece) && !(question.widget === 'file' && namesDocument(piece.text));
  const pieces = piecesBetween(from, to).filter(
    (piece) => !isAside(piece.el) && !isButton(piece) && !isOthers(question, piece, label),
  );
  return linesOf(pieces).filter((line) => {
    const found = caption(line);
    return (
      isWording(question, found) &&
      /\p{L}/u.test(found.text) &&
      !WORDS.legend.test(found.text) &&
      !WORDS.optional.test(found.text) &&
      !COUNTER.test(found.text)
    );
  });
}

// The element that marks a line out as a label, if any does.
/** @param {Question} question @param {Piece[]} line */
function labelElement(question, line) {
  const chain = lineage((line.find((piece) => !isMark(piece)) ?? line[0]).el).filter(
    (node) => !holds(node, question.members[0]),
  );
  const tagged = chain.find((node) => node.matches(`label, legend, th, dt, ${HEADING}`));
  if (!tagged && chain.some((node) => HELP_CLASS.test(classOf(node)))) return null;
  return (
    tagged ??
    chain.findLast(
      (node) => LABEL_CLASS.test(`${classOf(node)} ${node.localName}`) && linesOf(piecesIn(node)).length <= 6,
    ) ??
    null
  );
}

/** @param {Question} question @param {Piece} piece */
export function isHelpText(question, piece) {
  return lineage(piece.el).some(
    (node) =>
      !holds(node, question.el) && (HELP_CLASS.test(`${classOf(node)} ${node.id}`) || node.localName === 'small'),
  );
}

/** @param {Question} question @param {Piece[][]} lines @param {boolean} isOwn @returns {Caption} */
function bestLine(question, lines, isOwn) {
  const label = lines.map((line) => labelElement(question, line));
  const named =
    question.widget === 'file' &&
    !label.some(Boolean) &&
    lines.find(
      (line) =>
        namesDocument(joined(line)) && joined(line).length < 40 && (isOwn || nearest(line[0].el, `a, ${BUTTON}`)),
    );
  if (named) return caption(named);
  const tagged =
    label.findLast((el) => el?.matches('label, legend')) ??
    label.findLast(
      (el, i) => el && (isOwn || i >= lines.length - 2 || caption(lines[i]).marked) && !el.matches('h1, h2'),
    );
  /** @param {Piece[]} line */
  const asking = (line) => caption(withMarks(question, line)).marked || /[?:]$/.test(joined(line));
  const plain = lines.filter((line, i) => !label[i] && !isHelpText(question, line[0]));
  const later = plain.filter((line) => !tagged || line[0].at > endOf(tagged));
  const outranked = tagged?.matches(HEADING) && later.some(asking) && !asking(piecesIn(tagged));
  if (tagged && !outranked) return { ...captionIn(tagged), sure: tagged.matches('label, legend') || isOwn };
  const line =
    (isOwn ? (later.find(asking) ?? plain[0] ?? lines[0]) : (later.slice(-2).findLast(asking) ?? plain.at(-1))) ??
    lines[lines.length - 1];
  return caption(line);
}

// "Drop your resume here", or any words on the face of a hidden input, is the label only where the question has no other.
/** @param {Question} question @param {Piece[][]} lines */
const isDropPrompt = (question, lines) =>
  question.widget === 'file' &&
  lines.every(
    (line) =>
      WORDS.upload.test(joined(line)) ||
      (!isSeen(question.el) && !labelElement(question, line) && !namesDocument(joined(line))),
  ) &&
  usableLines(question, startOf(question.box ?? question.el), firstOf(question)).length > lines.length;

/** @param {Piece[]} pieces */
const asks = (pieces) => caption(pieces).marked || /[?:]$/.test(joined(pieces));

// In a form that is laid out with <br>, the row above a question may be a bold heading, or the note
// after the input before it. Any other row is the question's own beginning.
/** @param {Piece[]} line @param {number} floor Where the question before ends. */
function lastRow(line, floor) {
  /** @type {(from: number, to: number) => boolean} */
  const breaks = (from, to) => between(page.elements, from, to, startOf).some((el) => el.localName === 'br');
  const cut = line.findLastIndex((piece, i) => i > 0 && breaks(line[i - 1].at, piece.at));
  const [above, row] = [line.slice(0, cut), line.slice(cut)];
  if (cut < 1 || !asks(row) || asks(above)) return line;
  const isHeading = nearest(above[0].el, 'b, strong') && !nearest(row[0].el, 'b, strong');
  const isNote = startOf(above[0].el) < floor && !breaks(floor, above[0].at);
  return isHeading || isNote ? row : line;
}

// The closest text before the control, looking outwards one ancestor at a time.
/** @param {Question} question @returns {Caption | null} */
export function nearbyCaption(question) {
  const before = question.before?.isPrefix ? question.before.before : question.before;
  const floor = before && !isInside(question, before) ? lastOf(before) : -1;
  for (const node of lineage(parentOf(question.members[0]))) {
    const lines = usableLines(question, Math.max(floor, startOf(node)), firstOf(question)).map((line) =>
      lastRow(line, floor),
    );
    const isOwn = question.box !== null && holds(question.box, node);
    if (isOwn && isDropPrompt(question, lines)) continue;
    if (lines.length) return { ...bestLine(question, lines, isOwn), loose: !isOwn };
    if (startOf(node) < floor || node.localName === 'form') break;
  }
  return null;
}

/** @param {Question} question */
export function followingCaption(question) {
  const lines = question.box ? usableLines(question, lastOf(question), endOf(question.box)) : [];
  const label = lines.map((line) => labelElement(question, line)).find((el) => el?.localName === 'label');
  return label && captionIn(label);
}

// The plain words after an input, in a box that holds nothing else.
/** @param {Question} question */
export function trailingCaption(question) {
  if (question.widget !== 'text' || !question.box) return null;
  const [line] = usableLines(question, lastOf(question), endOf(question.box));
  return line && !isHelpText(question, line[0]) && /\p{L}{3}/u.test(joined(line)) ? caption(line) : null;
}

// Text above a run of bare inputs heads them all, and is not the first one's label.
/** @param {Question} question @param {Caption} near */
export function headsARun(question, near) {
  const { after } = question;
  if (!near.loose || near.sure) return false;
  return (
    near.el?.matches('h1, h2') ||
    Boolean(after && placeholderCaption(after) && !usableLines(after, lastOf(question), firstOf(after)).length)
  );
}
