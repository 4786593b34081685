// The heading over each question, and the repeating work and education rows.
import { BUTTON, GROUP, HEADING } from '../page/selectors.js';
import { caption, isAside, joined, linesOf, nameOf, piecesBetween, piecesIn, textIn } from '../page/text.js';
import {
  attr,
  between,
  classOf,
  endOf,
  holds,
  isShown,
  lineage,
  nearest,
  page,
  parentOf,
  referenced,
  startOf,
  within,
} from '../page/tree.js';
import { WORDS } from '../words.js';
import { leavesPage } from './buttons.js';
import { firstOf, lastOf } from './groups.js';
import { hinted } from './hints.js';

const TITLE_CLASS = /(?:header|heading|title)(?:$|[\s_-])/i;
const MAX_PARTS = 6;

/** @param {Question[]} questions @param {El} root */
function findHeadings(questions, root) {
  const used = new Set(questions.flatMap((question) => question.caption.pieces));
  const starts = questions.map(firstOf);
  /** @param {El} el */
  const countIn = (el) => between(starts, startOf(el), endOf(el), (at) => at).length;
  /** @param {El} el */
  const isTitle = (el) =>
    el.matches(`legend, caption, ${HEADING}`) ||
    (TITLE_CLASS.test(`${el.localName} ${classOf(el)}`) && textIn(el).length < 60 && !el.querySelector(HEADING));
  // A label over a few inputs with labels of their own: Name over First and Last. It may be bound to the first.
  /** @param {El} el */
  const isOverParts = (el) =>
    el.matches(':not(form) > label:first-child') &&
    (!el.control || questions.some((one) => one.el === el.control && one.widget === 'text')) &&
    countIn(parentOf(el)) > 1 &&
    countIn(parentOf(el)) <= MAX_PARTS;
  // A short line that only its weight or size marks out, with a label of its own to come before the next control.
  /** @param {El} el */
  const isEmphasised = (el) => {
    const [line, ...more] = linesOf(piecesIn(el));
    if (!line || more.length || line[0].el !== el || textIn(el).length > 60 || /[.?!*]$/.test(textIn(el))) return false;
    const next = questions.find((question) => firstOf(question) > startOf(el));
    const label = next?.caption.pieces[0];
    if (!label || label.line === line[0].line || piecesBetween(endOf(el), label.at).length > 3) return false;
    const [own, usual] = [el, label.el].map((node) => getComputedStyle(node));
    const standsOut =
      Number(own.fontWeight) > Number(usual.fontWeight) || parseFloat(own.fontSize) > parseFloat(usual.fontSize) + 1;
    const isWhole = page.texts.filter((piece) => piece.line === line[0].line).length === line.length;
    return (
      isWhole &&
      label.at > line[0].at &&
      (standsOut || el.matches('b, strong, th[colspan]')) &&
      !nearest(el, `${HEADING}, legend, a`)
    );
  };
  const named = within(root, GROUP).flatMap((group) => referenced(group, 'aria-labelledby'));
  return within(root, '*')
    .filter(
      (el) =>
        isShown(el) &&
        el.localName !== 'h1' &&
        (isTitle(el) || isEmphasised(el) || isOverParts(el) || named.includes(el)) &&
        !countIn(el) &&
        !isAside(el),
    )
    .filter(
      (el) =>
        !piecesIn(el).some((piece) => used.has(piece)) &&
        (isOverParts(el) || !nearest(el, 'label')) &&
        !nearest(el, `${BUTTON}, ${hinted('ignore')}`),
    )
    .filter((el) => leadsOn(el, questions))
    .map((el) => ({
      el,
      text: caption(piecesIn(el).filter((piece) => !nearest(piece.el, BUTTON))).text,
      scope: scopeOf(el, countIn),
    }))
    .filter((heading) => heading.text && heading.scope);
}

// Not the heading of a list that has no rows yet, nor one inside a long notice.
/** @param {El} el @param {Question[]} questions */
function leadsOn(el, questions) {
  const next = questions.find((question) => firstOf(question) > startOf(el));
  if (!next) return false;
  const isEmptyList = between(page.elements, endOf(el), firstOf(next), startOf).some(
    (other) => other.matches(`${BUTTON}, a`) && WORDS.add.test(nameOf(other)),
  );
  if (isEmptyList && (WORDS.education.test(textIn(el)) || WORDS.work.test(textIn(el))))
    return isRowLabel(next.caption.text);
  return !textIn(el).endsWith('?') || linesOf(piecesBetween(endOf(el), firstOf(next))).length < 5;
}

/** @param {string} text */
const isRowLabel = (text) => [WORDS.school, WORDS.employer, WORDS.rowPart].some((words) => words.test(text));

// A heading governs the nearest element that holds questions, unless its own section has none.
/** @param {El} el @param {(el: El) => number} countIn */
function scopeOf(el, countIn) {
  const chain = lineage(el);
  const scope = chain.find(countIn);
  const isEmptyList = chain.slice(0, chain.findIndex(countIn)).some((node) => node.matches(`${GROUP}, section`));
  return isEmptyList ? null : scope;
}

/** @param {Question[]} questions @param {El} root */
export function assignSections(questions, root) {
  const headings = findHeadings(questions, root);
  for (const question of questions) {
    const heading = headings.findLast(
      ({ el, scope }) => startOf(el) < firstOf(question) && scope && holds(scope, question.el),
    );
    question.section = heading?.text ?? '';
  }
}

/** @param {Question} question */
function rowKind(question) {
  const { text } = question.caption;
  if (text.length > 45 || (text.endsWith('?') && question.widget !== 'checkbox')) return null;
  if (!isRowLabel(text)) return null;
  const wrappers = lineage(question.el)
    .slice(1, 9)
    .filter((node, i, chain) => !chain.slice(0, i + 1).some((one) => one.localName === 'form'));
  const names = [
    question.section,
    `${attr(question.el, 'name')} ${question.el.id}`,
    ...wrappers.map((node) => `${node.id} ${classOf(node)} ${attr(node, 'data-ui')} ${node.localName}`),
  ];
  const name = names.find((one) => WORDS.education.test(one) || WORDS.work.test(one));
  return name ? (WORDS.education.test(name) ? 'education' : 'work') : null;
}

// A label that comes round again starts the next row.
/** @param {Question[]} questions */
export function assignRows(questions) {
  const kinds = Map.groupBy(questions, rowKind);
  for (const [group, anchor] of /** @type {const} */ ([
    ['work', WORDS.employer],
    ['education', WORDS.school],
  ])) {
    const members = kinds.get(group) ?? [];
    if (members.length < 2 || !members.some((question) => anchor.test(question.caption.text))) continue;
    let [row, seen] = [0, new Set()];
    for (const question of members) {
      if (seen.has(question.caption.text)) [row, seen] = [row + 1, new Set()];
      seen.add(question.caption.text);
      Object.assign(question, { group, row });
    }
  }
}

/** @param {Question[]} questions @param {El} root */
export function addButtons(questions, root) {
  /** @type {Record<string, El>} */
  const found = {};
  for (const button of within(root, `${BUTTON}, a`).filter(
    (el) => isShown(el) && !el.disabled && WORDS.add.test(nameOf(el)),
  )) {
    const group = addedBy(button, questions);
    if (group && !leavesPage(button)) found[group] = button;
  }
  return found;
}

/** @param {El} button @param {Question[]} questions */
function addedBy(button, questions) {
  const before = questions.findLast((question) => firstOf(question) < startOf(button));
  const above = linesOf(piecesBetween(before ? lastOf(before) : -1, startOf(button)))
    .slice(-3)
    .reverse()
    .map(joined)
    .filter((text) => text.length < 40);
  const spoken = lineage(button)
    .slice(0, 4)
    .map((node) => attr(node, 'aria-label'));
  for (const text of [nameOf(button), ...spoken, ...above]) {
    if (WORDS.education.test(text) || /school|degree/i.test(text)) return 'education';
    if (WORDS.work.test(text) || /position|\bjob\b|employer/i.test(text)) return 'work';
  }
  const isBare = WORDS.addRow.test(nameOf(button));
  return isBare && !above.some((text) => !WORDS.remove.test(text) && text !== before?.caption.text)
    ? before?.group
    : null;
}
