// Makes the page hold the answers, and reads them back.
import { asList, asText, sameItems } from '../match/text.js';
import { CHOICES } from '../read/groups.js';
import { known } from '../read/memory.js';
import { read } from '../read/read.js';
import { dialCode, shownValue, valueOf } from '../read/values.js';
import { fillChoice, hasBlankDressing, wantedOptions } from './choice.js';
import { fillCombobox, fillTypeahead } from './combobox.js';
import { fillDate } from './dates.js';
import { FillProblem, isLive, leaving, refreshed, withoutSubmitting } from './hands.js';
import { fillPhone, holdsPhone } from './phone.js';
import { doubtListsBelow } from './probe.js';
import { fillSlider, fillSplit, fillText } from './text.js';
import { fillUpload, holdsFile } from './upload.js';

const MAX_QUOTED = 120;

/** @param {Question} question @param {Answer} answer @returns {Filler} */
function fillerFor({ widget, field }, answer) {
  if (widget === 'file') return fillUpload;
  if (widget === 'split') return fillSplit;
  if (widget === 'slider') return fillSlider;
  if (widget === 'combobox')
    return [field.kind, answer.kind].includes('typeahead') && answer.value ? fillTypeahead : fillCombobox;
  if (widget === 'select' || CHOICES.includes(widget)) return fillChoice;
  if (field.kind === 'date') return fillDate;
  return field.kind === 'phone' && answer.value ? fillPhone : fillText;
}

// What the widget made of the answer: a mask's punctuation, a place's full name.
/** @param {Question} question @param {Answer} answer */
const rendering = (question, answer) => JSON.stringify([answer.value, valueOf(question), dialCode(question)]);

/** @param {Question} question @param {Answer} answer */
function holdsAnswer(question, answer) {
  if (question.widget === 'file') return holdsFile(question, answer);
  if (question.learnt.rendering === rendering(question, answer)) return true;
  if (question.field.kind === 'phone' && answer.value) return holdsPhone(question, answer);
  return sameItems(wantedOptions(question, answer), asList(shownValue(question)));
}

/**
 * @param {Question | undefined} question
 * @param {Answer} answer
 * @param {boolean} offline
 * @returns {Promise<FillResult['status']>}
 */
async function fillOne(question, answer, offline) {
  if (!question) throw new FillProblem('is not on the page');
  if (holdsAnswer(refreshed(question), answer) && !(answer.value && hasBlankDressing(question))) return 'filled';
  const { learnt } = question;
  learnt.rendering = '';
  doubtListsBelow(question);
  const isProven = await withoutSubmitting(() => fillerFor(question, answer)(question, answer, offline), offline);
  learnt.postsBack ||= leaving.tried;
  if (isProven && isLive(question)) learnt.rendering = rendering(question, answer);
  if (leaving.tried && !offline) return 'reloading';
  return isProven ? 'filled' : 'unproven';
}

/**
 * Fills in the order given, and never submits. It stops after an answer that makes the page load again.
 * @param {Answer[]} answers
 * @param {{offline?: boolean}} [options] With the network cut, nothing that needs it is waited for.
 * @returns {Promise<FillResult[]>}
 */
export async function fill(answers, { offline = false } = {}) {
  if (answers.some(({ key }) => !known.has(key))) read();
  // An answer may reveal a namesake of a later question, so each is found before anything is typed.
  const questions = answers.map(({ key }) => known.get(key));
  /** @type {FillResult[]} */
  const results = [];
  for (const [i, answer] of answers.entries()) {
    const { key, label } = answer;
    try {
      const question = questions[i] ?? (read(), known.get(key));
      results.push({ key, status: await fillOne(question, answer, offline), problem: '' });
    } catch (error) {
      if (!(error instanceof FillProblem)) throw error;
      results.push({ key, status: 'failed', problem: `"${label}" ${error.message}` });
    }
    if (results[i].status === 'reloading') break;
  }
  return results;
}

/** @param {Value} value */
function quoted(value) {
  const text = asText(value);
  return text ? `"${text.slice(0, MAX_QUOTED)}${text.length > MAX_QUOTED ? '...' : ''}"` : 'nothing';
}

/** @param {Question} question @param {Answer} answer */
function mismatch(question, answer) {
  const [held, wanted] = [quoted(shownValue(question)), quoted(answer.value)];
  if (question.widget === 'file' && held === wanted)
    return `the page holds a file named ${held} that is not the one uploaded`;
  return `the page holds ${held}, ${answer.value ? `not ${wanted}` : 'and should be empty'}`;
}

/**
 * The answers that the page does not hold, each with what it holds instead.
 * @param {Answer[]} answers
 * @returns {Difference[]}
 */
export function verify(answers) {
  read();
  return answers.flatMap((answer) => {
    const question = known.get(answer.key);
    if (question ? holdsAnswer(question, answer) : !answer.value) return [];
    return [
      { key: answer.key, problem: question ? mismatch(question, answer) : 'the question is no longer on the page' },
    ];
  });
}
