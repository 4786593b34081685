// Several inputs under one label, each of which asks something else.
import { CONTROL } from '../page/selectors.js';
import { captionOf } from '../page/text.js';
import { commonParent, isShown, within } from '../page/tree.js';
import { WORDS } from '../words.js';
import { labelsFor } from './controls.js';
import { CHOICES, firstOf, lastOf } from './groups.js';
import { placeholderCaption } from './labels.js';
import { usableLines } from './nearby.js';

const MAX_INPUTS = 3;

// Whether nothing but the label of the question before can be this one's.
/** @param {Question} question */
function continuesLabel(question) {
  if (!question.before || [question, question.before].some(({ widget }) => CHOICES.includes(widget))) return false;
  const parent = commonParent([question.before.el, question.el]);
  return (
    !parent.matches('form, body') &&
    within(parent, CONTROL).filter(isShown).length <= MAX_INPUTS &&
    !labelsFor(question.el).length &&
    !usableLines(question, lastOf(question.before), firstOf(question)).length
  );
}

/**
 * Deals one label out to the inputs under it. "Postcode / Town" over two gives each its half, and
 * "Name" over two with the placeholders "First" and "Last" gives way to those.
 * @param {Question[]} questions With their captions found.
 */
export function dealCaptions(questions) {
  for (const first of questions) {
    const whole = first.caption;
    if (first.widget !== 'text' || whole.apart || !whole.pieces.length || continuesLabel(first)) continue;
    const run = [first];
    for (let next = first.after; next && continuesLabel(next); next = next.after) run.push(next);
    if (run.length < 2 || run.some(({ widget }) => widget === 'file')) continue;
    const halves = whole.text.replace(/\s*:$/, '').split(/\s*[/,&]\s*/);
    const prompts = run.map(placeholderCaption).filter((found) => found?.text);
    if (halves.length === run.length && halves.every((half) => /^\p{L}[^?()]{1,24}$/u.test(half)))
      run.forEach((question, i) => (question.caption = { ...whole, text: halves[i], apart: i > 0 }));
    else if (prompts.length === run.length && whole.el?.localName === 'label' && prompts.every(isNameHalf))
      run.forEach((question, i) => (question.caption = { ...captionOf(prompts[i]?.text ?? ''), marked: whole.marked }));
  }
}

/** @param {Caption | null} found */
const isNameHalf = (found) => WORDS.nameHalf.test(found?.text ?? '');
