// Joins the radios or boxes that make one question, and finds the part of the page that each question owns.
import { CONTROL, GROUP, TICKABLE } from '../page/selectors.js';
import { caption, captionIn, captionOf, isAside, linesOf, piecesBetween } from '../page/text.js';
import {
  attr,
  between,
  commonParent,
  endOf,
  firstAfter,
  holds,
  isShown,
  lineage,
  nearest,
  page,
  parentOf,
  referenced,
  selectAll,
  startOf,
  within,
} from '../page/tree.js';
import { WORDS } from '../words.js';
import { findControls, labelsFor } from './controls.js';
import { joinParts, joinSplits } from './parts.js';
import { gridPlace } from './tables.js';
import { ownWrappers } from './traps.js';
import { vanishedUploads } from './uploads.js';

export const CHOICES = ['radio', 'checkbox', 'button'];
const MAX_CAPTIONED_AHEAD = 20;

/** @param {El} member */
export const inputOf = (member) => (member.localName === 'input' ? member : member.querySelector('input'));
/** @param {El} member */
const groupName = (member) => inputOf(member)?.name ?? attr(member, 'name');
/** @param {Part} question */
export const firstOf = (question) => startOf(question.members[0]);
/** @param {Part} question */
const lastMember = ({ members }) => members[members.length - 1];
/** @param {Part} question */
export const lastOf = (question) => endOf(lastMember(question));

// The words beside one radio or box.
/** @param {El} member @returns {Caption} */
export function optionCaption(member) {
  const node = /** @type {SurveyNode} */ (page.nodes.get(member));
  node.option ??=
    optionSources(member)
      .map((source) => source())
      .filter(Boolean)
      .find((found) => found.text) ?? captionOf('');
  return node.option;
}

/** @param {El} member */
function optionSources(member) {
  const input = inputOf(member) ?? member;
  const labels = [...labelsFor(member), ...labelsFor(input), nearest(member, 'label')]
    .filter(Boolean)
    .filter((label) => within(label, 'input:is([type=radio], [type=checkbox])').filter(isShown).length < 2);
  const after = labels.filter((label) => endOf(label) > startOf(member));
  return [
    () => member.localName !== 'input' && captionIn(member),
    () => columnHeading(member),
    ...[...after, ...labels].map((label) => () => captionIn(label)),
    () => referenced(member, 'aria-labelledby').slice(-1).map(captionIn)[0],
    () => (isCaptionedAhead(member) ? leadingText(member) : trailingText(member)),
    () => captionOf(attr(member, 'aria-label') || attr(member, 'title')),
  ];
}

// A column's heading is shared by all its rows, so it is no one option's own text.
/** @param {El} member */
function columnHeading(member) {
  const place = gridPlace(member);
  return place && captionOf(place.column.text);
}

/** @param {El} member */
function trailingText(member) {
  const top = ownWrappers(member).at(-1) ?? member;
  const next = page.elements
    .slice(firstAfter(page.elements, endOf(member), startOf))
    .find((el) => el.matches(`${CONTROL}, ${TICKABLE}, br, button`) && isShown(el));
  const limit = Math.min(endOf(top === member ? parentOf(member) : top), next ? startOf(next) : Infinity);
  const [line] = linesOf(piecesBetween(endOf(member), limit).filter((piece) => !isAside(piece.el)));
  return line && caption(line);
}

// In "Can you drive? Yes ◯", the question and the first option share a text.
/** @param {El} member */
function leadingText(member) {
  const piece = page.texts[firstAfter(page.texts, startOf(member), (one) => one.at) - 1];
  if (!piece || between(page.elements, piece.at, startOf(member), startOf).some((el) => el.matches(CONTROL)))
    return null;
  const tail = /[?:] (.+)$/.exec(piece.text)?.[1];
  return tail ? captionOf(tail) : caption([piece]);
}

// "Yes ◯ No ◯": nothing follows the last box, or each box sends the word that stands before it.
/** @param {El} member */
function isCaptionedAhead(member) {
  const namesakes = member.name
    ? selectAll(member.form ?? member.getRootNode(), `input[name="${CSS.escape(member.name)}"]`)
    : [];
  const boxes = namesakes.filter((el) => el.type === member.type && isShown(el));
  if (boxes.length < 2 || boxes.length > MAX_CAPTIONED_AHEAD || !boxes.every(leadingText)) return false;
  /** @param {El} box */
  const sendsWordAhead = (box) => leadingText(box)?.text.toLowerCase().startsWith(box.value.toLowerCase());
  return !trailingText(boxes[boxes.length - 1]) || boxes.every((box) => box.value && sendsWordAhead(box));
}

/** @param {El} before @param {El} after */
function hasWordsBetween(before, after) {
  const own = new Set([before, after].flatMap((member) => optionCaption(member).pieces));
  /** @param {Piece} piece */
  const inOption = (piece) =>
    [before, after].some(
      (member) => holds(ownWrappers(member).at(-1) ?? member, piece.el) && piece.at > startOf(member),
    );
  return piecesBetween(endOf(before), startOf(after)).some(
    (piece) => !own.has(piece) && !isAside(piece.el) && !inOption(piece),
  );
}

/** @param {El} member */
function standsAlone(member) {
  const { text, marked } = optionCaption(member);
  return (
    marked ||
    text.endsWith('?') ||
    attr(member, 'role') === 'switch' ||
    (text.length > 15 && WORDS.statement.test(text))
  );
}

/** @param {Part} question @param {Part} control */
function belongTogether(question, control) {
  if (question.sides || control.sides) return false;
  const [before, after] = [lastMember(question), control.el];
  if (control.widget === 'button') return before.parentElement === after.parentElement;
  const named =
    groupName(before) && groupName(before) === groupName(after) && inputOf(before)?.form === inputOf(after)?.form;
  if (control.widget === 'radio' && named)
    return before.getRootNode() === after.getRootNode() || !hasWordsBetween(before, after);
  if (nearest(before, GROUP) !== nearest(after, GROUP)) return false;
  const [above, below] = [before, after].map(gridPlace);
  if (above?.side && below?.side)
    return above.row === below.row && (control.widget === 'checkbox' || !groupName(after));
  if (control.widget === 'radio' && nearest(after, '[role=radiogroup]')) return true;
  if (hasWordsBetween(before, after)) return named && !standsAlone(after) && Boolean(nearest(after, GROUP));
  if (control.widget === 'radio')
    return !(groupName(before) && groupName(after)) || (Boolean(nearest(after, GROUP)) && !before.closest('tr'));
  return named || (!standsAlone(before) && !standsAlone(after) && sharesCaption(question, after));
}

// Boxes with different names are one question only under a caption of their own.
/** @param {Part} question @param {El} member */
function sharesCaption(question, member) {
  const parent = commonParent([...question.members, member]);
  if (inputOf(member)?.required !== inputOf(question.el)?.required) return false;
  /** @param {El} el */
  const isBox = (el) => el.type === 'checkbox' || !isShown(el) || startOf(el) > startOf(member);
  const chain = lineage(parent);
  const mixed = chain.findIndex((node) => !within(node, CONTROL).every(isBox));
  const top = chain[mixed < 0 ? chain.length - 1 : mixed - 1];
  const own = new Set(optionCaption(question.el).pieces);
  return (
    Boolean(top) &&
    (Boolean(nearest(parent, GROUP, top)) ||
      piecesBetween(startOf(top), firstOf(question)).some((piece) => !own.has(piece)))
  );
}

/** @param {Part[]} controls */
function joinChoices(controls) {
  const questions = [];
  for (const control of controls) {
    /** @param {Part} other */
    const sameName = (other) => groupName(control.el) && groupName(other.el) === groupName(control.el);
    const open =
      CHOICES.includes(control.widget) &&
      questions
        .slice(-3)
        .findLast((other, i, last) => other.widget === control.widget && (i === last.length - 1 || sameName(other)));
    if (open && belongTogether(open, control)) open.members.push(control.el);
    else questions.push(control);
  }
  return questions;
}

// A question's box is the largest element that holds it and no other question.
/** @param {Part[]} parts */
function placeInBoxes(parts) {
  const questions = /** @type {Question[]} */ (parts);
  const starts = questions
    .flatMap((question) => question.members.map((member) => ({ at: startOf(member), question })))
    .sort((a, b) => a.at - b.at);
  questions.forEach((question, i) => {
    /** @param {El} node */
    const isOwn = (node) =>
      !node.matches('form, body, main') &&
      between(starts, startOf(node), endOf(node), (start) => start.at).every(
        (start) => start.question === question || isInside(start.question, question),
      );
    question.core = commonParent(question.members);
    question.box = lineage(question.core).findLast((node, n, chain) => chain.slice(0, n + 1).every(isOwn)) ?? null;
    question.before = questions[i - 1] ?? null;
    question.after = questions[i + 1] ?? null;
  });
  return questions;
}

// The text box beside an "Other" option sits inside its group.
/** @param {Question} inner @param {Question} group */
export function isInside(inner, group) {
  if (inner.widget !== 'text' || group.members.length < 2 || !CHOICES.includes(group.widget)) return false;
  return (
    firstOf(inner) > firstOf(group) &&
    (firstOf(inner) < lastOf(group) ||
      (parentOf(inner.el) !== group.core &&
        holds(parentOf(inner.el), lastMember(group)) &&
        !holds(parentOf(inner.el), group.el)))
  );
}

export function findQuestions() {
  const found = joinSplits(joinParts(joinChoices(findControls())));
  found.push(...vanishedUploads(found));
  return placeInBoxes(found.sort((a, b) => firstOf(a) - firstOf(b)));
}
