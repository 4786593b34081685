// What a press did to the page. The engine reports it; judging it is the caller's work.
import { asList } from '../match/text.js';
import { isDrawn } from '../page/drawn.js';
import { BUTTON, CONTROL, DIALOG, OPTION } from '../page/selectors.js';
import { liveText, nameOf } from '../page/text.js';
import { classOf, holds, nearest, page, selectAll, squeeze } from '../page/tree.js';
import { watch } from '../page/waiting.js';
import { submitsForm } from '../read/buttons.js';
import { DOCUMENT_KEY } from '../read/describe.js';
import { current, read } from '../read/read.js';
import { WORDS } from '../words.js';

const ANNOUNCING = `[role=alert], [role=status], [aria-live]:not([aria-live=off]), output, ${DIALOG}`;
const MAX_NEW_LINES = 60;
const MAX_LINE = 500;
const WATCH_MS = 180000;

/** @type {Set<string>} What has been announced since the last baseline. A toast may be gone by the next look. */
const announced = new Set();
let stopListening = () => {};

const announcements = () =>
  page.roots
    .flatMap((root) => selectAll(root, ANNOUNCING))
    .filter((el) => isDrawn(el) && !el.querySelector(`${CONTROL}, ${OPTION}`))
    .map(liveText)
    .filter((text) => text.length > 1 && text.length <= MAX_LINE);

/**
 * Notes the page as it is just before a press, and starts listening.
 * @returns {Baseline}
 */
export function baseline() {
  read();
  stopListening();
  announced.clear();
  const old = new Set(announcements());
  const observer = watch(() => announcements().forEach((text) => old.has(text) || announced.add(text)));
  const timer = setTimeout(() => observer.disconnect(), WATCH_MS);
  stopListening = () => {
    observer.disconnect();
    clearTimeout(timer);
  };
  return {
    document: DOCUMENT_KEY,
    url: location.href,
    lines: [...current.lines.map((line) => line.text), ...old],
    pieces: page.texts.map((piece) => piece.text),
    values: Object.fromEntries(current.asked.map(({ key, field }) => [key, field.prefilled ?? null])),
  };
}

// The button of a page that shows the answers back and asks nothing more, in whatever language.
/** @param {View} view @param {Baseline} before */
export function confirmButton({ form, buttons, lines, forward }, before) {
  /** @param {Question} question */
  const isFrozen = (question) => question.el.readOnly && question.widget === 'text';
  if (form && !form.questions.every(isFrozen)) return null;
  const shown = [...lines.map((line) => line.text), ...(form?.questions.map(({ el }) => el.value) ?? [])].join('\n');
  const answers = Object.values(before.values)
    .flatMap(asList)
    .filter((text) => text.length > 3);
  const echoed = answers.filter((text) => shown.includes(squeeze(text)));
  if (echoed.length < 2 || echoed.length < answers.length / 2) return null;
  /** @param {El} el */
  const isOther = (el) => ['backwards', 'sideways', 'subscribe', 'search'].some((kind) => WORDS[kind].test(nameOf(el)));
  const open = buttons.filter((el) => el.matches(BUTTON) && !isOther(el) && !nearest(el, 'nav, header, footer'));
  /** @param {El} el */
  const carries = (el) =>
    submitsForm(el) && selectAll(el.form ?? el, 'input').filter((input) => answers.includes(input.value)).length > 1;
  const carrying = open.filter(carries);
  const worded = open.findLast((el) => WORDS.submit.test(nameOf(el)) && !/another/i.test(nameOf(el)));
  /** @param {El} el */
  const isRetreat = (el) => /back|edit|prev|return/i.test(`${el.name} ${el.value} ${classOf(el)}`);
  const onward = carrying.filter((el) => !isRetreat(el));
  return (!form && forward) || worded || (onward.length === 1 ? onward[0] : null);
}

/** @param {Baseline} before @param {Question[]} questions @returns {Observation['form']} */
function fateOfForm(before, questions) {
  const same = questions.filter(({ key }) => key in before.values);
  if (!questions.length) return 'gone';
  if (same.length <= questions.length / 2) return 'other';
  // A list or a box goes back to its default, and a file never comes back, so typed answers tell best.
  const answered = same.filter(({ key, widget }) => before.values[key] && widget !== 'file');
  const typed = answered.filter(({ widget }) => widget === 'text');
  const telling = typed.length ? typed : answered;
  return telling.length && telling.every(({ field }) => !field.prefilled) ? 'reset' : 'kept';
}

/**
 * @param {Baseline} before
 * @param {Question[]} questions
 * @param {View} view
 * @param {boolean} isReview
 * @returns {Observation}
 */
export function observe(before, questions, view, isReview) {
  const seen = new Set(before.lines);
  /** @param {string} text */
  const isNew = (text) => !seen.has(text);
  const lines = view.lines.filter(({ el }) => !view.dialogs.some((dialog) => holds(dialog, el)));
  return {
    moved: location.href !== before.url,
    reloaded: DOCUMENT_KEY !== before.document,
    form: isReview ? 'review' : fateOfForm(before, questions),
    alerts: [...new Set([...announced, ...announcements()])].filter(isNew).slice(0, MAX_NEW_LINES),
    new_text: [...new Set(lines.map((line) => line.text).filter(isNew))]
      .slice(0, MAX_NEW_LINES)
      .map((text) => text.slice(0, MAX_LINE)),
  };
}
