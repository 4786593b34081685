// What the page complains of, and which question each complaint is about.
import { asList } from '../match/text.js';
import { isErrorText, isMark, joined, piecesBetween, piecesIn, textIn } from '../page/text.js';
import {
  attr,
  classOf,
  endOf,
  holds,
  isSeen,
  isShown,
  lineage,
  nearest,
  page,
  parentOf,
  referenced,
  startOf,
  within,
} from '../page/tree.js';
import { formOf } from '../read/forms.js';
import { firstOf } from '../read/groups.js';
import { ownGroups } from '../read/labels.js';
import { isReddish } from './notices.js';

const MAX_ERRORS = 40;
const MAX_MESSAGE = 400;

/** @param {Part} part */
const controlsOf = ({ el, members, backing }) => [el, ...members, ...(backing ? [backing] : [])];

/** @param {Question} question */
function isFlagged(question) {
  const around = [...controlsOf(question), ...ownGroups(question), ...lineage(question.el).slice(1, 3)];
  return around.some((el) => attr(el, 'aria-invalid') === 'true');
}

/** @param {Question[]} questions @param {El[]} dialogs */
function errorElements(questions, dialogs) {
  const pointed = questions.filter(isFlagged).flatMap(({ el }) => referenced(el, 'aria-errormessage'));
  const found = page.elements.filter(
    (el) =>
      isShown(el) &&
      (el.matches('[role=alert]:not(:has(input))') || pointed.includes(el) || isErrorText(el)) &&
      textIn(el).length > 1 &&
      isSeen(el) &&
      !nearest(parentOf(el), 'label:not(:has(input, select, textarea)), legend') &&
      !dialogs.some((dialog) => holds(dialog, el)),
  );
  return found.filter((el) => !found.some((other) => other !== el && holds(other, el)));
}

// The question that the markup ties a message to.
/** @param {El} el @param {Question[]} questions */
function boundTo(el, questions) {
  const names = [attr(el, 'for'), attr(el, 'data-valmsg-for'), /^#(.+)/.exec(attr(el, 'href'))?.[1]].filter(Boolean);
  /** @param {El} control */
  const describes = (control) =>
    ['aria-describedby', 'aria-errormessage'].some((name) =>
      referenced(control, name).some((node) => node === el || holds(node, el) || holds(el, node)),
    );
  const bound = questions.filter((question) =>
    controlsOf(question).some(
      (control) => names.includes(control.id) || names.includes(control.name) || describes(control),
    ),
  );
  return bound.length === 1 ? bound[0] : questions.find(({ box }) => box && holds(box, el));
}

// A list above the first question is about them all if it stands outside the form, or is dressed as a banner.
/** @param {El} el @param {Question} first */
function isSummary(el, first) {
  const form = formOf(first.el);
  return Boolean(form && !holds(form, el)) || /alert|summary|banner|flash|notice/i.test(classOf(el));
}

// Each item of a summary is a complaint of its own.
/** @param {El} el */
function complaintsIn(el) {
  const items = within(el, 'li').filter((item) => !item.querySelector('li'));
  const rest = piecesIn(el).filter((piece) => !items.some((item) => holds(item, piece.el)));
  return [joined(rest), ...items.map(textIn)].filter(Boolean);
}

// A message between two questions is the flagged one's. Failing that, a list stands above its question, a line below.
/** @param {El} el @param {Question[]} questions */
function beside(el, questions) {
  /** @param {Question} question */
  const openingOf = (question) => Math.min(question.caption.pieces[0]?.at ?? Infinity, firstOf(question));
  const next = questions.find((question) => firstOf(question) > startOf(el));
  const last = questions.findLast((question) => firstOf(question) < startOf(el));
  /** @param {number} from @param {number} to */
  const touches = (from, to) => !piecesBetween(from, to).some((piece) => !isMark(piece));
  const below = next && touches(endOf(el), openingOf(next)) ? next : undefined;
  const above = last && touches(endOf(last.box ?? last.core), startOf(el)) ? last : undefined;
  const flagged = [above, below].filter((question) => question && isFlagged(question));
  if (flagged.length === 1) return flagged[0];
  if (below && openingOf(below) < startOf(el)) return below;
  if (!last && next && isSummary(el, next)) return undefined;
  if (el.matches('[role=alert]') || questions.some(isFlagged) !== flagged.length > 0) return undefined;
  return el.matches('ul, ol') ? (/nonfield/.test(classOf(el)) ? undefined : below) : above;
}

// Words that have come up at a question since the press, whatever marks them.
/** @param {Question} question @param {View} view @param {Set<string>} seen */
function newWordsAt(question, view, seen) {
  const { box, caption: found, field } = question;
  const end = Math.min(
    box ? endOf(box) : 0,
    view.forward && startOf(view.forward) > firstOf(question) ? startOf(view.forward) : Infinity,
  );
  const own = [...field.options, ...asList(field.prefilled ?? null)];
  const pieces = (box ? piecesBetween(startOf(box), end) : []).filter(
    (piece) =>
      !seen.has(piece.text) &&
      !found.pieces.includes(piece) &&
      !own.some((text) => piece.text.includes(text) && piece.text.length < text.length + 4),
  );
  return joined(pieces.filter((piece) => !isMark(piece) && (isReddish(piece.el) || isFlagged(question))));
}

/**
 * @param {Question[]} questions
 * @param {View} view
 * @param {Baseline | null} before
 */
export function findComplaints(questions, view, before) {
  /** @type {Map<Question, Set<string>>} */
  const said = new Map();
  /** @type {(question: Question, text: string) => void} */
  const note = (question, text) => void said.set(question, (said.get(question) ?? new Set()).add(text));
  const general = errorElements(questions, view.dialogs).filter((el) => {
    const links = within(el, 'a[href^="#"]').map((link) => ({ link, about: boundTo(link, questions) }));
    for (const { link, about } of links) if (about) note(about, textIn(link));
    const about = links.length ? undefined : (boundTo(el, questions) ?? beside(el, questions));
    if (about) note(about, textIn(el));
    return !about;
  });
  const seen = new Set(before?.pieces);
  for (const question of questions) {
    const native = controlsOf(question).find((el) => el.matches(':user-invalid') && !el.form?.noValidate);
    const words =
      before && question.key in before.values && !said.has(question) ? newWordsAt(question, view, seen) : '';
    if (words || native || (before && isFlagged(question))) note(question, words || native?.validationMessage || '');
  }
  const faults = questions.flatMap((question) => {
    const message = [...(said.get(question) ?? [])].join(' ').trim().slice(0, MAX_MESSAGE);
    return said.has(question) ? [{ key: question.key, label: question.caption.text, message }] : [];
  });
  const worded = faults
    .filter(({ message }) => message)
    .map(({ label, message }) => (message.includes(label) ? message : `${label}: ${message}`));
  const errors = [...new Set([...general.flatMap(complaintsIn), ...worded])];
  return { faults, errors: errors.slice(0, MAX_ERRORS).map((text) => text.slice(0, MAX_MESSAGE)) };
}
