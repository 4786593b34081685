// Questions made of several inputs: a date's day, month and year, or a phone number and its prefix.
import { partListedBy, partsOfShape } from '../match/dates.js';
import { CONTROL } from '../page/selectors.js';
import { captionIn, joined, piecesBetween, textIn } from '../page/text.js';
import {
  attr,
  endOf,
  firstAfter,
  holds,
  isClear,
  isSeen,
  isShown,
  languageOf,
  page,
  parentOf,
  referenced,
  startOf,
  within,
} from '../page/tree.js';
import { WORDS } from '../words.js';
import { labelsFor } from './controls.js';
import { gridPlace } from './tables.js';
import { optionLabel, realOptions } from './values.js';

const MAX_PART_OPTIONS = 200;
const MAX_PART_WIDTH = 120;

/** @param {El} el */
const listedPart = (el) =>
  el.localName === 'select' && el.length < MAX_PART_OPTIONS
    ? partListedBy(realOptions(el).map(optionLabel), languageOf(el))
    : null;

/** @param {Part} part */
function datePart({ el, widget }) {
  if (!['text', 'select'].includes(widget)) return null;
  const labels = labelsFor(el).map((label) => captionIn(label).text);
  const unit = piecesBetween(endOf(el), endOf(el) + 3).find(({ text }) => /^[年月日]$/.test(text))?.text ?? '';
  const names = [
    ...labels,
    unit,
    within(parentOf(el), CONTROL).length === 1 ? textIn(parentOf(el)) : '',
    attr(el, 'aria-label').split(',')[0],
    attr(el, 'placeholder'),
    attr(el, 'data-type'),
    el.options?.[0]?.text ?? '',
  ];
  const spelt = /(?:^|[^a-z])(day|month|year)(?:$|[^a-z])/.exec(
    attr(el, 'name').replace(/[A-Z]/g, '_$&').toLowerCase(),
  )?.[1];
  const named = ['day', 'month', 'year'].find((name) => names.some((text) => WORDS[name].test(text))) ?? spelt;
  const part = named ?? listedPart(el);
  // "Start date month" is a question of its own.
  return (
    part && {
      part,
      named: Boolean(named),
      led: labels.some((text) => text && !WORDS[part].test(text)),
      own: labels.some((text) => new RegExp(part, 'i').test(text) && !WORDS[part].test(text)),
    }
  );
}

/** @param {El} before @param {El} after */
const gapBetween = (before, after) =>
  joined(piecesBetween(endOf(before), startOf(after)).filter((piece) => isSeen(piece.el)));

/** @param {Part[]} questions @param {number} index */
function dateAt(questions, index) {
  /** @type {Record<string, El>} */
  const parts = {};
  let isNamed = true;
  for (const [i, question] of questions.slice(index, index + 3).entries()) {
    const found = datePart(question);
    if (!found || found.own || parts[found.part] || (found.led && i)) break;
    isNamed &&= found.named;
    // Lists that are known only by their options are one date only with no words between them.
    if (i && !isNamed && /\p{L}/u.test(gapBetween(questions[index + i - 1].el, question.el))) break;
    parts[found.part] = question.el;
  }
  const members = Object.values(parts);
  return parts.month && parts.year ? { widget: 'parts', el: members[0], members, parts } : null;
}

// Three bare boxes, whose order only a note beside them gives: "□ / □ / □ (mm/dd/yyyy)".
/** @param {Part[]} questions @param {number} index */
function shapedDateAt(questions, index) {
  const run = questions.slice(index, index + 3).filter(({ widget }) => widget === 'text');
  const members = run.map(({ el }) => el);
  if (run.length < 3 || ![1, 2].every((i) => /^[/.-]?$/.test(gapBetween(members[i - 1], members[i])))) return null;
  const after = firstAfter(page.texts, startOf(members[0]), (piece) => piece.at);
  const notes = [page.texts[after - 1], page.texts.slice(after).find((piece) => piece.at > endOf(members[2]))];
  const names = partsOfShape(notes.map((note) => WORDS.dateShape.exec(note?.text ?? '')?.[0]).find(Boolean) ?? '');
  if (names.length < 3 || members.some((el) => el.offsetWidth > MAX_PART_WIDTH)) return null;
  return {
    widget: 'parts',
    el: members[0],
    members,
    parts: Object.fromEntries(names.map((name, i) => [name, members[i]])),
  };
}

/** @param {Part} part */
export function isPhoneInput({ el, widget }) {
  return (
    widget === 'text' &&
    (el.type === 'tel' ||
      attr(el, 'inputmode') === 'tel' ||
      /^tel(?:-national)?$/.test(el.autocomplete) ||
      Boolean(el.closest('.iti')))
  );
}

/** @param {Part} question @param {Part | undefined} next */
function isDialPicker(question, next) {
  if (!['combobox', 'select'].includes(question.widget) || !next || !isPhoneInput(next)) return false;
  const { el } = question;
  const labelled = [...labelsFor(el), ...referenced(el, 'aria-labelledby')].some(
    (label) => isShown(label) && !holds(label, el) && !holds(el, label) && textIn(label),
  );
  const words = [
    attr(el, 'aria-label'),
    attr(el, 'title'),
    el.value ?? '',
    textIn(el),
    el.options?.[el.length - 1]?.text ?? '',
  ].join(' ');
  const isApart = el.localName === 'select' && piecesBetween(endOf(el), startOf(next.el)).length > 0 && !isClear(el);
  return !labelled && !isApart && (WORDS.dial.test(words) || Boolean(el.closest('.iti, .react-tel-input')));
}

/** @param {Part[]} found */
export function joinParts(found) {
  /** @type {Part[]} */
  const questions = [];
  for (let i = 0; i < found.length; i += 1) {
    const date = dateAt(found, i) ?? shapedDateAt(found, i);
    if (date) {
      questions.push(date);
      i += date.members.length - 1;
    } else if (!isDialPicker(found[i], found[i + 1])) questions.push(found[i]);
    // A select that is sent under its own name is a question, though the label above is the number's.
    else if (found[i].el.matches('select[name]')) questions.push({ ...found[i], isPrefix: true });
    else {
      questions.push({ ...found[i + 1], dial: found[i].el, members: [found[i].el, found[i + 1].el] });
      i += 1;
    }
  }
  return questions;
}

const MAX_BOX_LENGTH = 5;
/** @param {El} el */
const stemOf = (el) => attr(el, 'name').replace(/\d+\]?$/, '');

// The next box of a number that is split over several, with no more than a dash or a bracket before it.
/** @param {Part} question @param {Part} next */
function continuesNumber(question, next) {
  const [last, { el }] = [question.members[question.members.length - 1], next];
  if (![question, next].every(({ widget, dial }) => ['text', 'split'].includes(widget) && !dial)) return false;
  if (![last, el].every((one) => ['text', 'tel'].includes(one.type) && one.maxLength !== 1)) return false;
  /** @param {El} one */
  const isShort = (one) => one.maxLength > 1 && one.maxLength <= MAX_BOX_LENGTH;
  const gap = gapBetween(last, el);
  const isNarrow = gap !== '' && [last, el].every((one) => ['3', '4'].includes(attr(one, 'size')));
  const isNumbered = stemOf(last) === stemOf(el) && /\d\]?$/.test(el.name) && gap !== '';
  const isBeside = Math.abs(last.getBoundingClientRect().top - el.getBoundingClientRect().top) < 10;
  return (
    /^[()#\s\p{Pd}ー−.]*$/u.test(gap) &&
    isBeside &&
    !gridPlace(el) &&
    (isNumbered || isNarrow || (isShort(last) && (isShort(el) || isPhoneInput(next))))
  );
}

/** @param {Part} part */
function isAreaCode({ el, widget }) {
  const names = [
    ...labelsFor(el).map((label) => captionIn(label).text),
    attr(el, 'placeholder'),
    attr(el, 'aria-label'),
  ];
  return widget === 'text' && (el.autocomplete === 'tel-area-code' || names.some((name) => WORDS.areaCode.test(name)));
}

/** @param {Part} part */
const isLocalNumber = (part) =>
  isPhoneInput(part) ||
  (part.widget === 'text' && labelsFor(part.el).some((label) => WORDS.phone.test(captionIn(label).text)));

/** @param {Part[]} parts */
export function joinSplits(parts) {
  /** @type {Part[]} */
  const found = [];
  for (const part of parts) {
    const last = found.at(-1);
    if (last && continuesNumber(last, part))
      Object.assign(last, { widget: 'split', members: [...last.members, part.el] });
    // The question goes by the label of the number.
    else if (last && isAreaCode(last) && isLocalNumber(part))
      Object.assign(last, { widget: 'split', el: part.el, members: [last.el, part.el] });
    else found.push(part);
  }
  return found;
}
