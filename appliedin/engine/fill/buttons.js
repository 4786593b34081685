// Pressing the form's buttons: to go on, to add a row, and after an emailed code.
import { tap } from '../driver/synthetic.js';
import { pageBody } from '../page/tree.js';
import { quiet, until } from '../page/waiting.js';
import { pressable } from '../read/buttons.js';
import { current, read } from '../read/read.js';
import { addButtons } from '../read/sections.js';
import { hands, insert, withoutSubmitting } from './hands.js';

const MAX_ROWS = 20;

/**
 * Clicks exactly once.
 * @param {string} ref
 * @returns {Promise<'pressed' | 'gone' | 'disabled'>}
 */
export async function press(ref) {
  const el = pressable.get(ref);
  if (!el?.isConnected) return 'gone';
  // A form may enable its button a moment after the last answer.
  if (el.matches(':disabled') && !(await until(() => !el.matches(':disabled'), 500))) return 'disabled';
  el.scrollIntoView({ block: 'center', behavior: 'instant' });
  await hands.click(el);
  return 'pressed';
}

/** @param {string} group */
function countRows(group) {
  read();
  return new Set(current.asked.filter((question) => question.group === group).map(({ row }) => row)).size;
}

/** @param {string} group */
async function addRow(group) {
  const { form, asked } = current;
  const button = form && addButtons(asked, form.owner === pageBody() ? pageBody() : form.root)[group];
  if (!button) return;
  const changed = quiet(40, 2000, 1000);
  await withoutSubmitting(async () => tap(button));
  await changed;
}

/**
 * Adds work and education rows until there are as many as asked, if the form takes that many.
 * @param {Record<string, number>} rows
 */
export async function addRows(rows) {
  for (const [group, wanted] of Object.entries(rows).filter(([, count]) => count))
    for (let before = -1, count = countRows(group); count > before && count < Math.min(wanted, MAX_ROWS);) {
      await addRow(group);
      [before, count] = [count, countRows(group)];
    }
}

/**
 * Types an emailed code. Some pages submit as its last character goes in.
 * @param {string} code
 * @returns {Promise<string>} What is wrong with it, if anything.
 */
export async function enterCode(code) {
  read();
  const cells = current.code.map(({ el }) => el);
  const whole = code.replace(/\s/g, '');
  const texts = cells.length === 1 ? [whole] : [...whole.replaceAll('-', '')];
  if (!cells.length) return 'The page does not ask for a code.';
  if (texts.length !== cells.length)
    return `The code has ${cells.length} characters, not ${texts.length}. Check the email.`;
  for (const [i, el] of cells.entries()) {
    insert(el, '');
    await hands.type(el, texts[i]);
  }
  return '';
}
