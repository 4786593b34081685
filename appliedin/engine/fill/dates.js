// Dates: native inputs, text in the page's own format, calendars, and separate day, month and year.
import { tap } from '../driver/synthetic.js';
import {
  DATE_PARTS,
  customaryShape,
  parseIso,
  partsOfShape,
  shapeOf,
  spellings,
  toIso,
  writeDate,
} from '../match/dates.js';
import { asText, digitsOf } from '../match/text.js';
import { focused } from '../page/drawn.js';
import { isEditable, languageOf } from '../page/tree.js';
import { REACTION_MS, breath, until } from '../page/waiting.js';
import { dateShape } from '../read/describe.js';
import { heldDate, optionLabel, partValue, realOptions } from '../read/values.js';
import { closeCalendar, findCalendar, openCalendar, pickDay } from './calendar.js';
import { selectOptions } from './choice.js';
import { FillProblem, assign, blur, hands, reach, refreshed, removeButtons } from './hands.js';
import { heldText, keyInto, typeInto, write } from './text.js';

const FAR_MONTHS = 12; // Beyond this, typing is quicker than turning a calendar.

/** @param {Question} question @param {string} wanted */
function dateFor(question, wanted) {
  const date = parseIso(wanted);
  /** @type {string[]} */
  const names = partsOfShape(dateShape(question) || 'YYYY-MM-DD');
  if (!date || (names.includes('day') && !date.day))
    throw new FillProblem(`needs a date written as ${names.includes('day') ? 'YYYY-MM-DD' : 'YYYY-MM'}`);
  return Object.fromEntries(Object.entries(date).filter(([name]) => names.includes(name)));
}

/** @param {El} el @param {string} name @param {string} text */
async function setPart(el, name, text) {
  const forms = text ? spellings(name, text, languageOf(el)) : [];
  if (el.localName === 'select') {
    const texts = realOptions(el).map(optionLabel);
    selectOptions(el, texts.filter((one) => forms.includes(one.toLowerCase().replace(/\.$/, ''))).slice(0, 1));
  } else if (el.localName === 'input') await typeInto(el, text);
  await breath();
}

// For spinbuttons, which hear keys and nothing else.
/** @param {El} el @param {string} text */
async function keyPart(el, text) {
  if (el.localName === 'select') return;
  if (el.localName === 'input') reach(el);
  else await hands.click(el);
  if (focused() !== el && !reach(el)) return;
  if (el.localName === 'input') el.select();
  for (let count = 0; count < 4 && partValue(el); count += 1) await hands.press(el, count ? 'Backspace' : 'Delete');
  if (text) await hands.type(el, text);
  await breath();
}

/** @param {Question} question @param {DateParts} date @param {() => boolean} isRight */
async function fillParts(question, date, isRight) {
  /** @param {string[]} names */
  const each = (names) => names.filter((name) => question.parts?.[name]);
  /** @param {string} name */
  const partOf = (name) => /** @type {El} */ (refreshed(question).parts?.[name]);
  for (const name of each(DATE_PARTS)) await setPart(partOf(name), name, date[name] ?? '');
  if (isRight()) return;
  for (const name of each(['month', 'day', 'year'])) await keyPart(partOf(name), date[name] ?? '');
  blur(focused());
  await breath();
}

/** @param {Question} question @param {string} text @param {() => boolean} isRight */
async function typeDate(question, text, isRight) {
  await typeInto(question.el, text);
  if (!isRight()) await keyInto(refreshed(question).el, text);
  if (!isRight() && /^[\d\W]+$/.test(text)) await keyInto(refreshed(question).el, digitsOf(text));
}

// Picks a day late in the month on show, to see how the page writes a date.
/** @param {Question} question @param {Calendar} calendar */
async function learnShape(question, calendar) {
  const sample = { year: String(Math.floor(calendar.month / 12)), month: String((calendar.month % 12) + 1), day: '28' };
  if (!(await pickDay(question, calendar, sample))) return '';
  return (question.learnt.shape = shapeOf(heldText(question), sample));
}

// A picked day means the same whatever the order of day and month, so a calendar is the surest way in.
/** @param {Question} question @param {DateParts} date @param {() => boolean} isRight */
async function useCalendar(question, date, isRight) {
  const first = await openCalendar(question);
  if (!first) return false;
  const pick = async (/** @type {Calendar} */ calendar) => {
    if ((await pickDay(question, calendar, date)) && !isRight())
      question.learnt.shape = shapeOf(heldText(question), date) || question.learnt.shape;
  };
  const type = async (/** @type {Calendar} */ calendar) => {
    const shape = isEditable(question.el) && (await learnShape(question, calendar));
    if (shape) await typeDate(question, writeDate(shape, date), isRight);
  };
  const isFar = Math.abs(first.month - Number(date.year) * 12 - Number(date.month) + 1) > FAR_MONTHS;
  for (const move of isFar ? [type, pick] : [pick, type]) {
    const calendar = isRight() ? null : (findCalendar(question) ?? (await openCalendar(question)));
    if (calendar) await move(calendar);
  }
  return true;
}

// With no calendar to ask, the language's custom is trusted only where day and month cannot be taken for each other.
/** @param {Question} question @param {DateParts} date @param {() => boolean} isRight */
async function writeUnguided(question, date, isRight) {
  const isPlain = Number(date.day) > 12 || date.day === date.month;
  const guesses = [...(isPlain ? [customaryShape(languageOf(question.el))] : []), 'YYYY-MM-DD'];
  const told = dateShape(question);
  for (const shape of told ? [told] : guesses) {
    if (isRight()) return;
    if (question.el.readOnly) assign(question.el, writeDate(shape, date));
    else await typeDate(question, writeDate(shape, date), isRight);
  }
}

/** @type {Filler} */
export async function fillDate(question, { value }) {
  const wanted = asText(value);
  const isTyped = question.widget === 'text' && !question.el.readOnly;
  // It was approved as the person wrote it.
  if (wanted && isTyped && !parseIso(wanted) && (await write(question, wanted, () => heldText(question) === wanted)))
    return true;
  const date = wanted ? dateFor(question, wanted) : {};
  const isRight = () => (heldDate(refreshed(question)) ?? '') === toIso(date);
  const shape = dateShape(question);
  if (question.widget === 'parts') await fillParts(question, date, isRight);
  else if (!wanted && !isTyped) removeButtons(question.box).slice(0, 1).forEach(tap);
  else if (!wanted || (isTyped && shape)) await typeDate(question, wanted && writeDate(shape ?? '', date), isRight);
  if (wanted && !isRight() && !(await useCalendar(question, date, isRight)) && question.el.localName === 'input') {
    await writeUnguided(question, date, isRight);
  }
  if (!['date', 'month'].includes(question.el.type) && findCalendar(question)) await closeCalendar(question);
  if (await until(isRight, REACTION_MS)) return true;
  throw new FillProblem(wanted ? `does not take the date ${wanted}` : 'cannot be emptied');
}
