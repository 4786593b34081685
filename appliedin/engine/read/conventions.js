// Forms that say what is required once for all their questions, and put a star on none.
import { joined, linesOf, piecesBetween } from '../page/text.js';
import { attr, endOf, firstAfter, holds, lineage, page, startOf, within } from '../page/tree.js';
import { WORDS } from '../words.js';
import { CHOICES, isInside } from './groups.js';

const PIECES_ABOVE = 4;
const MAX_NOTE_LENGTH = 200;

// The short lines in a form and just above it that are no question's label.
/** @param {Form} form */
function notesOf({ root, questions }) {
  const first = firstAfter(page.texts, startOf(root), (piece) => piece.at);
  const from = page.texts[first - PIECES_ABOVE - 1]?.at ?? -1;
  const labels = new Set(questions.flatMap((question) => question.caption.pieces));
  return linesOf(piecesBetween(from, endOf(root)).filter((piece) => !labels.has(piece)))
    .map(joined)
    .filter((text) => text.length < MAX_NOTE_LENGTH);
}

/** @param {Question} question */
const isCalledOptional = ({ caption, el }) =>
  [joined(caption.pieces), caption.text, attr(el, 'placeholder')]
    .flatMap((text) => text.split(/[(（[]|\s[-–—]\s/))
    .concat(caption.pieces.map((piece) => piece.text))
    .some((text) => WORDS.optional.test(text));

// No rule for a whole form reaches a box that may stay unticked, a further row, or what depends on another answer.
/** @param {Question} question */
const mayStayBlank = (question) =>
  question.widget === 'checkbox' ||
  isCalledOptional(question) ||
  WORDS.followUp.test(question.caption.text) ||
  WORDS.ifAny.test(question.caption.text) ||
  (question.caption.apart && !question.caption.el) ||
  (question.before !== null && isInside(question, question.before));

/** @param {Question} question The elements that draw its label. */
function labelParts({ caption: { el, pieces }, el: control }) {
  if (!el || !pieces.length) return [];
  const chain = lineage(pieces[0].el).filter((node) => !holds(node, control));
  return [...new Set([pieces[0].el, ...chain.slice(0, 2), ...within(el, 'img')])];
}

/** @param {Question} question */
const pictureOn = (question) =>
  labelParts(question)
    .flatMap((el) => [
      el.localName === 'img' ? attr(el, 'src') : '',
      ...[null, '::before', '::after']
        .map((part) => getComputedStyle(el, part))
        .flatMap((style) => [style.backgroundImage, style.content]),
    ])
    .filter((drawn) => !['', 'none', 'normal', '""'].includes(drawn))
    .join();

/** @param {Question} question */
function inkOf(question) {
  const style = labelParts(question).map((el) => getComputedStyle(el))[0];
  return style ? `${style.color} ${style.fontWeight}` : '';
}

/**
 * Every form needs a name and an email, so a look that their labels share and another label lacks is the mark.
 * @param {Question[]} questions
 * @param {(question: Question) => string} lookOf
 */
function markedLikeEmail(questions, lookOf) {
  const typed = questions.filter(({ widget }) => !CHOICES.includes(widget));
  const email = typed.find(({ el, caption }) => el.type === 'email' || WORDS.email.test(caption.text));
  const look = email && lookOf(email);
  const alike = typed.filter((question) => lookOf(question) === look);
  const isMark = look && alike.length > 1 && alike.length < typed.length;
  return isMark ? questions.filter((question) => lookOf(question) === look) : null;
}

/**
 * The questions that the form's own convention requires: "All fields are required", a picture or a colour
 * on some labels, or "(optional)" on the others.
 * @param {Form} form
 */
export function requiredByConvention(form) {
  const { questions } = form;
  if (questions.some(({ caption }) => caption.marked)) return [];
  const notes = notesOf(form);
  const needed = questions.filter((question) => !mayStayBlank(question));
  if (notes.some((text) => WORDS.allRequired.test(text))) return needed;
  // An uploader that has its file stays required on the strength of an earlier reading, which may have been this rule's.
  if (questions.some(({ required, widget }) => required && widget !== 'file')) return [];
  const isExplained = notes.some((text) => WORDS.required.test(text));
  return (
    markedLikeEmail(questions, pictureOn) ??
    (isExplained ? markedLikeEmail(questions, inkOf) : null) ??
    (questions.some(isCalledOptional) ? needed : [])
  );
}
