// Inputs, text areas and rich editors, with or without a mask, and numbers split over several boxes.
import { pressKey } from '../driver/synthetic.js';
import { shareOut } from '../match/phone.js';
import { asText, isFormatted } from '../match/text.js';
import { focused } from '../page/drawn.js';
import { attr, isEditable } from '../page/tree.js';
import { breath, until } from '../page/waiting.js';
import { framedEditor } from '../read/faces.js';
import { typedValue, valueOf } from '../read/values.js';
import { fillTypeahead } from './combobox.js';
import { FillProblem, blur, hands, insert, reach, refreshed } from './hands.js';

const MAX_KEYED = 200; // Masks are short; a longer text is never typed key by key.

/** @param {Question} question */
export const heldText = (question) => asText(valueOf(refreshed(question)));

/** @param {El} el @param {string} text */
export async function typeInto(el, text) {
  if ((typedValue(el) ?? '') === text) return;
  const target = framedEditor(el) ?? el;
  insert(target, text);
  // An editor takes in what was typed a moment later, and would lose it on blur.
  if (target.isContentEditable) await breath();
  target.dispatchEvent(new KeyboardEvent('keyup', { bubbles: true, composed: true }));
  blur(target);
  await breath();
}

// For masks that listen to keys. A line break would be Enter, so such a text is left alone.
/** @param {El} el @param {string} text */
export async function keyInto(el, text) {
  if (text.length > MAX_KEYED || /\p{C}/u.test(text) || el.readOnly) return;
  // A mask moves the caret just after it gets the focus, and may lose count of what is deleted without a key.
  reach(el);
  await breath();
  if (focused() !== el) return;
  if (typedValue(el) && !el.isContentEditable) {
    el.select();
    await hands.press(el, 'Backspace');
  }
  if (typedValue(el)) insert(el, '');
  await breath();
  if (text) await hands.type(el, text);
  blur(focused());
  await breath();
}

/**
 * Pastes the text, and types it if that did not do.
 * @param {Question} question
 * @param {string} text
 * @param {() => boolean} isRight
 */
export async function write(question, text, isRight) {
  await typeInto(question.el, text);
  if (!isRight()) await keyInto(refreshed(question).el, text);
  return isRight();
}

/** @param {Question} question */
export function refusal(question) {
  const [held, limit] = [heldText(question), question.field.max_length];
  if (limit && held.length >= limit) return new FillProblem(`takes ${limit} characters at most`);
  return new FillProblem(`does not keep the answer${held && `: it shows "${held.slice(0, 80)}"`}`);
}

/** @type {Filler} */
export async function fillText(question, answer, offline) {
  const whole = asText(answer.value);
  const wanted = question.field.kind === 'textarea' ? whole : whole.replace(/\s*[\r\n]\s*/g, ' ');
  if (await write(question, wanted, () => isFormatted(heldText(question), wanted))) return true;
  // An input that empties itself is waiting for one of its suggestions to be picked.
  if (wanted && !heldText(question) && isEditable(question.el) && answer.kind === 'text')
    return fillTypeahead(question, answer, offline);
  throw refusal(question);
}

/** @type {Filler} */
export async function fillSplit(question, { value, phone }) {
  const sizes = question.members.map((el) => el.maxLength);
  const typed = asText(value).match(/[\p{L}\d]+/gu) ?? [];
  const forms = phone ? [phone.groups, [phone.national], [phone.code, phone.national]] : [typed];
  const shares = forms.map((groups) => shareOut(groups, sizes)).find((one) => one && (!value || one.every(Boolean)));
  if (!shares) throw new FillProblem(`has ${sizes.length} boxes, and the answer does not fit them`);
  for (const [i, share] of shares.entries()) {
    await typeInto(refreshed(question).members[i], share);
    if (question.members[i].value !== share) await keyInto(refreshed(question).members[i], share);
  }
  if (refreshed(question).members.some((el, i) => el.value !== shares[i])) throw refusal(question);
  return true;
}

/** @type {Filler} */
export async function fillSlider(question, { value }) {
  const { el } = question;
  const [wanted, now] = [Number(asText(value) || NaN), () => Number(attr(el, 'aria-valuenow'))];
  if (Number.isNaN(wanted)) throw new FillProblem(value ? 'takes a number' : 'cannot be left unanswered');
  reach(el);
  for (let before = NaN, count = 0; now() !== wanted && now() !== before && count < 1000; count += 1) {
    before = now();
    pressKey(el, before < wanted ? 'ArrowRight' : 'ArrowLeft');
    await until(() => now() !== before, 200);
    if ((before - wanted) * (now() - wanted) < 0) break;
  }
  blur(el);
  if (now() !== wanted) throw refusal(question);
  return true;
}
