// Finds each question's wording: what the markup binds to it, else what a reader would take for it.
import { BUTTON, CONTROL, GROUP, HEADING } from '../page/selectors.js';
import { caption, captionIn, captionOf, isAside, isMark, joined, linesOf, piecesIn, textIn } from '../page/text.js';
import {
  attr,
  commonParent,
  endOf,
  firstAfter,
  holds,
  isSeen,
  isShown,
  lineage,
  nearest,
  page,
  referenced,
  startOf,
  within,
} from '../page/tree.js';
import { WORDS } from '../words.js';
import { labelsFor } from './controls.js';
import { CHOICES, firstOf, isInside, lastOf, optionCaption } from './groups.js';
import { followingCaption, headsARun, nearbyCaption, trailingCaption, usableLines } from './nearby.js';
import { captionUnder, markAfter, placedCaption } from './placed.js';
import { cellCaption, gridPlace } from './tables.js';
import { UNRENDERED } from './traps.js';
import { FILE_NAME, isPlaceholder, isPrompt, promptValue } from './values.js';

/** @param {Question} question @param {Caption | null | undefined} found */
export function isWording(question, found) {
  if (!found?.text || isPrompt(found.text) || !found.text.replace(UNRENDERED, '')) return false;
  if (question.widget === 'parts') return !['day', 'month', 'year'].some((part) => WORDS[part].test(found.text));
  return question.widget !== 'file' || !isUploadWording(found.text);
}

/** @param {string} text */
export const namesDocument = (text) => WORDS.resume.test(text) || WORDS.document.test(text);
/** @param {string} text */
export const isUploadWording = (text) =>
  (WORDS.upload.test(text) && !namesDocument(text)) ||
  FILE_NAME.test(text) ||
  (text.length < 40 && (WORDS.working.test(text) || WORDS.uploadStatus.test(text)));

/** @param {Question} question */
function boundCaptions(question) {
  const { el } = question;
  const named = referenced(el, 'aria-labelledby')
    .filter((label) => !holds(label, el) && !holds(el, label))
    .map(captionIn);
  // "Name" over "First Name" says nothing more, and a sample answer is no part of the question.
  const wording = named
    .filter((found) => isWording(question, found) && !SAMPLE_ANSWER.test(found.text))
    .filter((found, i, all) => !all.slice(i + 1).some((later) => later.text.includes(found.text)));
  const whole =
    wording.length > 1 && wording.every((found) => found.pieces.length)
      ? [caption(wording.flatMap((found) => found.pieces))]
      : [];
  const twins = [question.backing, question.face, nearest(el, '[role=combobox]')].flatMap((twin) => twin ?? []);
  const labels = [...[el, ...twins].flatMap(labelsFor), ...[nearest(el, 'label')].flatMap((label) => label ?? [])];
  const hosts = lineage(el, question.box ?? el).filter((node) => node.shadowRoot);
  return [
    ...whole,
    ...wording,
    ...ownFirst(question, labels).map((label) =>
      holds(label, el) ? wrappingCaption(question, label) : captionIn(label),
    ),
    ...hosts.flatMap(labelsFor).map(captionIn),
  ];
}

// Of two labels, the one in the question's box is its own: "First" under the input, not "Name" over two.
// One in the box of an input that has no other was copied there with its `for`.
/** @param {Question} question @param {El[]} labels */
function ownFirst({ box, before, after }, labels) {
  const own = labels.filter((label) => box && holds(box, label));
  /** @param {El} label */
  const isNeighbours = (label) =>
    [before, after].some(
      (other) => other?.widget === 'text' && other.box && holds(other.box, label) && !labelsFor(other.el).length,
    );
  return [...new Set([...own, ...labels.filter((label) => !isNeighbours(label))])];
}

// A label round its control also holds the widget's own text and the help.
/** @param {Question} question @param {El} label */
function wrappingCaption(question, label) {
  const { before } = question;
  const later =
    before && holds(label, before.el) ? usableLines(question, lastOf(before), firstOf(question), label) : [];
  const lines = later.length ? later : usableLines(question, startOf(label), firstOf(question), label);
  const line = lines[0] ?? usableLines(question, lastOf(question), endOf(label), label)[0];
  return line && { ...caption(line), el: label };
}

/** @param {El} group */
export function groupCaption(group) {
  const legend = [...group.children].find((child) => child.localName === 'legend');
  const sources = [...referenced(group, 'aria-labelledby').filter((el) => !holds(el, group)), legend]
    .filter(Boolean)
    .map(captionIn);
  return sources.find((found) => found.text) ?? null;
}

/** @param {Question} question */
export const ownGroups = (question) =>
  question.box ? lineage(question.core, question.box).filter((node) => node.matches(GROUP)) : [];

const IDENTIFIER = /^[a-z]+(?:[_-]?\d+|(?:[_-][a-z\d]{2,}){2,}|_[a-z\d]+)$/; // Such as "text-12" or "form_field".

/** @param {Question} question */
function spokenCaptions(question) {
  const chain = lineage(question.el, question.box ?? question.el);
  const own = chain.filter((node, i) => !i || node.shadowRoot || node.matches('[role=combobox]'));
  return own
    .flatMap((node) => [attr(node, 'label'), attr(node, 'aria-label'), attr(node, 'title')])
    .map(captionOf)
    .filter(
      (found) =>
        !WORDS.prompt.test(found.text) &&
        !IDENTIFIER.test(found.text) &&
        (found.text !== textIn(question.el) || own.some((node) => attr(node, 'label'))),
    );
}

const SAMPLE_ANSWER = /^(?:e\.?g\.? )?(?:\S+@\S+\.\w+|https?:\/\/\S*|[+(\d][\d ()+.-]{6,})$/i;

/** @param {Part} part */
export function placeholderCaption({ el }) {
  const text =
    attr(el, 'placeholder') ||
    promptValue(el) ||
    (el.options?.[0] && isPlaceholder(el.options[0]) ? el.options[0].text : '');
  return [WORDS.prompt, WORDS.dateShape, SAMPLE_ANSWER].some((words) => words.test(text)) ? null : captionOf(text);
}

/** @param {El} el */
const floats = (el) => getComputedStyle(el).position === 'absolute';

/** @param {Question} question @returns {Caption} */
function inputCaption(question) {
  if (question.isPrefix) return captionOf(attr(question.el, 'aria-label') || 'Phone country code');
  /** @param {Caption | null | undefined} found */
  const good = (found) => isWording(question, found);
  const bound = boundCaptions(question).filter(good);
  const near = () => nearbyCaption(question);
  if (
    question.widget === 'file' &&
    bound.length &&
    bound[0].el &&
    (nearest(bound[0].el, `${BUTTON}, [class*="btn"], [class*="button"]`) ||
      (holds(bound[0].el, question.el) && !isSeen(question.el) && !namesDocument(bound[0].text)))
  ) {
    const above = near();
    if (above?.sure) return above;
  }
  if (bound.length) return bound[0];
  if (question.before && isInside(question, question.before)) return optionBeside(question);
  const spoken = spokenCaptions(question).find(good);
  const arranged = spoken ? null : (cellCaption(question) ?? captionUnder(question));
  if (arranged) return arranged;
  const [grouped, written] = [ownGroups(question).map(groupCaption).find(good), near()];
  const found = placedCaption(question, written) ?? written;
  const shown = found && !headsARun(question, found) ? found : null;
  const trailing = trailingCaption(question);
  const following = followingCaption(question);
  const order = [
    // "First" under this input and "Last" under the next outrank "Name" over both.
    found?.loose && question.after && followingCaption(question.after) && following,
    found?.sure && found.el?.localName === 'label' && found,
    grouped,
    following,
    shown?.sure && shown,
    // A tooltip is advice more often than it is a name.
    shown && !shown.loose && spoken?.text === attr(question.el, 'title') && shown,
    // A library may name every one of its lists "Search for option".
    shown && !shown.loose && (shown.marked || WORDS.search.test(spoken?.text ?? '')) && shown,
    spoken,
    (!shown || shown.loose) && trailing?.el && floats(trailing.el) && trailing,
    shown,
    placeholderCaption(question),
    found,
    trailing,
  ];
  return order.filter(Boolean).find(good) ?? sharedCaption(question) ?? lastResort(question);
}

// The second of two inputs under one label, such as an amount and its currency.
/** @param {Question} question */
function sharedCaption({ el, before }) {
  if (!before?.caption?.pieces.length || CHOICES.includes(before.widget)) return null;
  const parent = commonParent([before.el, el]);
  return !parent.matches('form, body') && within(parent, CONTROL).filter(isShown).length <= 3 ? before.caption : null;
}

/** @param {Question} question */
function optionBeside(question) {
  const option = question.before?.members.findLast((member) => startOf(member) < firstOf(question)) ?? question.el;
  const [line] = usableLines(question, endOf(option), firstOf(question)).slice(-1);
  return line ? caption(line) : captionOf(optionCaption(option).text);
}

/** @param {Question} question @returns {Caption} */
function lastResort({ el, box, widget }) {
  const [line] =
    widget === 'file' && box
      ? linesOf(piecesIn(box)).filter((one) => namesDocument(joined(one)) && !FILE_NAME.test(joined(one)))
      : [];
  const name = (attr(el, 'name') || el.id).replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[^\p{L}]+/gu, ' ');
  return line
    ? caption(line)
    : { ...captionOf(name || attr(el, 'placeholder') || 'Unlabelled question'), guessed: true };
}

/** @param {Caption} found */
const isAsked = (found) => !found.loose && (found.marked || found.text.endsWith('?'));

/** @param {Question} question @returns {Caption | null} */
function choiceCaption(question) {
  const [bound] = question.sides ? referenced(question.el, 'aria-labelledby').map(captionIn) : [];
  if (bound?.text) return bound;
  const groups = ownGroups(question);
  const shared =
    question.members.length > 1 &&
    referenced(question.el, 'aria-labelledby').find(
      (el) => !holds(el, question.el) && referenced(question.members[1], 'aria-labelledby').includes(el),
    );
  const place = gridPlace(question.el);
  if (place?.side && place.row === question.core) return place.side;
  const written = nearbyCaption(question);
  const near = (question.members.length > 1 && placedCaption(question, written)) || written;
  const legend = groups.map(groupCaption).find(Boolean);
  // A legend may head a section whose only question is spelt out below it.
  const spelt =
    legend &&
    near &&
    !legend.marked &&
    !/\?/.test(legend.text) &&
    near.pieces[0]?.at > (legend.pieces.at(-1)?.at ?? Infinity) &&
    (near.marked || near.text.endsWith('?'));
  const spoken = groups
    .map((group) => captionOf(attr(group, 'aria-label') || attr(group, 'label')))
    .find((found) => found.text);
  return (
    [shared && captionIn(shared), spelt && near, legend, near && (near.sure || isAsked(near)) && near, spoken, near]
      .filter(Boolean)
      .find((found) => found.text) ?? null
  );
}

// A lone box is asked by its own words, unless they only answer a caption above: "Privacy: Accept".
/** @param {Question} question @returns {Caption} */
function loneBoxCaption(question) {
  const own = optionCaption(question.el);
  const above = choiceCaption(question);
  if (!above || !own.text) return own.text ? own : (above ?? lastResort(question));
  if (above.loose || own.marked) return own;
  const isHeading = Boolean(above.el && nearest(above.el, `legend, ${HEADING}`));
  const asks = caption(withMarks(question, above.pieces)).marked || above.text.endsWith('?');
  return asks || own.text.split(' ').length <= 3 || (above.sure && !isHeading) ? { ...above, reply: own.text } : own;
}

// Takes in a required mark that stands just outside the label.
/** @param {Question} question @param {Piece[]} pieces */
export function withMarks(question, pieces) {
  if (!pieces.length) return pieces;
  const index = firstAfter(page.texts, pieces[0].at - 1, (piece) => piece.at);
  const [before, after] = [
    page.texts[index - 1],
    page.texts[firstAfter(page.texts, pieces[pieces.length - 1].at, (piece) => piece.at)],
  ];
  /** @param {Piece} piece */
  const isOwn = (piece) =>
    piece &&
    isMark(piece) &&
    !isAside(piece.el) &&
    piece !== (question.before && markAfter(question.before)) &&
    ((question.box && holds(question.box, piece.el)) || (piece.at > pieces[0].at && piece.at < firstOf(question)));
  return [...(isOwn(before) ? [before] : []), ...pieces, ...(isOwn(after) ? [after] : [])];
}

/** @param {Question} question @returns {Caption} */
export function findCaption(question) {
  const isLone = question.widget === 'checkbox' && question.members.length === 1 && !question.sides;
  const found = isLone
    ? loneBoxCaption(question)
    : CHOICES.includes(question.widget)
      ? (choiceCaption(question) ?? lastResort(question))
      : inputCaption(question);
  const isStarred = markAfter(question) || (!found.apart && caption(withMarks(question, found.pieces)).marked);
  return { ...found, marked: found.marked || Boolean(isStarred) };
}
