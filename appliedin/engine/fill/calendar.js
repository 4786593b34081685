// Calendars, known by what they show: the days of a month in a run, under that month's name.
import { pressKey, tap } from '../driver/synthetic.js';
import { monthNamedIn } from '../match/dates.js';
import { drawnWords, encloses, focused, isDrawn, middleOf, ownText, sharedAncestor } from '../page/drawn.js';
import { BUTTON, OPTION } from '../page/selectors.js';
import { liveText } from '../page/text.js';
import { attr, classOf, languageOf, lineage, nearest, pageBody, parentOf, selectAll } from '../page/tree.js';
import { REACTION_MS, quiet, reacting, until } from '../page/waiting.js';
import { submitsForm } from '../read/buttons.js';
import { isWayOn } from '../read/orphans.js';
import { WORDS } from '../words.js';
import { blur, clickOn, hands, isRemover, keepButton } from './hands.js';
import { isExpanded } from './lists.js';
import { heldText } from './text.js';

const MAX_TURNS = 1300;
const SHORTEST_MONTH = 28;

/** @param {El} el */
const dayOf = (el) => Number(/^\d{1,2}(?=日?$)/.exec(ownText(el))?.[0] ?? 0);

// From the first 1, each next number. The days of the months around, and week numbers, are passed over.
/** @param {El[]} els */
function daysOfMonth(els) {
  /** @type {El[]} */
  const days = [];
  for (const el of els) if (dayOf(el) === days.length + 1) days.push(el);
  return days.length >= SHORTEST_MONTH ? days : null;
}

// The heading may be made of lists and inputs.
/** @param {El} area @param {El[]} days */
function wordsOver(area, days) {
  const typed = selectAll(area, 'select, input').filter(isDrawn);
  const words = drawnWords(area).filter((el) => !days.includes(el) && !dayOf(el));
  return [...typed.map((el) => el.selectedOptions?.[0]?.text ?? el.value), ...words.map(ownText)];
}

/** @param {Question} question @returns {Calendar | null} */
export function findCalendar(question) {
  /** @param {El} el */
  const isOld = (el) => question.wordsBefore?.has(el) && !(question.box && encloses(question.box, el));
  /** @param {El} el */
  const isWeek = (el) => el.localName === 'th' || /week[-_]*(?:num|no\b|nr)|calendar-?week|\bcw\b/i.test(classOf(el));
  const days = daysOfMonth(
    drawnWords(pageBody(), isWeek).filter((el) => !isOld(el) && !nearest(el, `:is(${OPTION}):not([aria-label])`)),
  );
  if (!days) return null;
  for (const area of lineage(sharedAncestor(days)).slice(0, 8)) {
    const texts = wordsOver(area, days);
    const heading = texts.find(
      (text) => /\d{4}/.test(text) && monthNamedIn(text, languageOf(area)) && text.match(/\d+/g)?.length === 1,
    );
    const text = heading ?? texts.join(' ');
    const [year, month] = [/(?<!\d)\d{4}(?!\d)/.exec(text)?.[0], monthNamedIn(text, languageOf(area))];
    if (year && month) return { area, days, month: Number(year) * 12 + month - 1 };
  }
  return null;
}

// A control that says it has opened a dialog may take a while to draw it.
/** @param {Question} question */
export const awaitCalendar = (question) =>
  until(
    () => findCalendar(question),
    isExpanded(question) && /dialog|grid/.test(attr(question.el, 'aria-haspopup')) ? 1500 : 0,
  );

/** @param {Question} question */
export async function openCalendar(question) {
  const { el, box } = question;
  question.wordsBefore = isExpanded(question) ? new Set() : new Set(drawnWords().filter((one) => !dayOf(one)));
  const buttons = selectAll(box ?? parentOf(el), `${BUTTON}, img`).filter(
    (one) => isDrawn(one) && !/\p{L}{12}/u.test(liveText(one)) && !isRemover(one) && !isWayOn(one) && one !== el,
  );
  for (const target of [el, ...buttons.slice(0, 2)]) {
    await reacting(
      () => clickOn(target, box),
      () => Boolean(findCalendar(question)),
    );
    const calendar = await awaitCalendar(question);
    if (calendar) return calendar;
  }
  return null;
}

/** @param {Question} question */
export async function closeCalendar(question) {
  const moves = [
    () => blur(question.el),
    () => tap(parentOf(question.box ?? question.el)),
    () => pressKey(focused(), 'Escape'),
  ];
  const isGone = () => attr(question.el, 'aria-expanded') === 'false' || !findCalendar(question);
  for (const move of moves) {
    move();
    if (await until(isGone, REACTION_MS)) return;
  }
}

// The arrows that may turn the calendar in one direction: by their names, else by the side that they are on.
/** @param {Calendar} calendar @param {boolean} isForward */
function arrows({ area, days }, isForward) {
  const grid = sharedAncestor(days);
  const top =
    lineage(area)
      .slice(0, 4)
      .find((node) => selectAll(node, `${BUTTON}, a, [class*="next"]`).some((el) => !encloses(grid, el))) ?? area;
  const pressables = selectAll(top, `${BUTTON}, a, [class*="next"], [class*="prev"], [class*="arrow"], svg`).filter(
    (el) => isDrawn(el) && !dayOf(el) && !/\d/.test(liveText(el)) && !(submitsForm(el) && el.hasAttribute('type')),
  );
  /** @param {El} el */
  const namesOf = (el) =>
    [...el.attributes]
      .filter(({ name }) => name !== 'style')
      .map(({ value }) => value)
      .join(' ');
  const words = isForward ? WORDS.nextMonth : WORDS.lastMonth;
  const named = pressables.filter(
    (el) =>
      words.test(namesOf(el)) &&
      !pressables.some(
        (other) => other !== el && el.contains(other) && words.test(namesOf(other)) && other.localName !== 'svg',
      ),
  );
  const wordless = pressables.filter((el) => !/\p{L}/u.test(liveText(el)) && middleOf(el).y < middleOf(days[0]).y);
  return named.length ? named : wordless.filter((el) => middleOf(el).x > middleOf(grid).x === isForward);
}

// Turns to the month. What each arrow does, a month or a year, is learnt by pressing it.
/** @param {Question} question @param {Calendar} calendar @param {number} month */
async function turnTo(question, calendar, month) {
  /** @type {Map<string, number>} */
  const strides = new Map();
  let shown = /** @type {Calendar | null} */ (calendar);
  for (let turn = 0; shown && shown.month !== month && turn < MAX_TURNS; turn += 1) {
    const [from, gap] = [shown.month, month - shown.month];
    const choices = arrows(shown, gap > 0).map((el, i) => ({ el, name: `${gap > 0} ${i}` }));
    const fits = choices
      .map((choice) => ({ ...choice, stride: (strides.get(choice.name) ?? 0) * Math.sign(gap) }))
      .filter(({ stride }) => stride > 0 && stride <= Math.abs(gap))
      .sort((a, b) => b.stride - a.stride);
    const untried = choices.find(({ name }) => !strides.has(name));
    const choice = fits.length && Math.abs(gap) < 12 ? fits[0] : (untried ?? fits[0]);
    if (!choice) return null;
    tap(choice.el);
    await until(() => (findCalendar(question)?.month ?? from) !== from, 400);
    shown = findCalendar(question) ?? (await openCalendar(question));
    strides.set(choice.name, (shown?.month ?? from) - from);
  }
  // The month that was left may still be sliding out.
  if (strides.size)
    await until(() => !shown?.area.getAnimations({ subtree: true }).length, 600).then(() => quiet(20, 400));
  return shown?.month === month ? findCalendar(question) : null;
}

/** @param {Question} question @param {Calendar} calendar @param {DateParts} date */
export async function pickDay(question, calendar, date) {
  const shown = await turnTo(question, calendar, Number(date.year) * 12 + Number(date.month) - 1);
  const [cell, before] = [shown?.days[Number(date.day ?? 1) - 1], heldText(question)];
  if (!cell) return false;
  await hands.click(cell);
  const hasChanged = () => heldText(question) !== before;
  if (await until(hasChanged, REACTION_MS)) return true;
  const done = keepButton(findCalendar(question)?.area ?? cell, question);
  if (done) await hands.click(done);
  return until(hasChanged, 400);
}
