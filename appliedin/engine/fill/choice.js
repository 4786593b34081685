// Native selects, radios, boxes, switches and rows of buttons.
import { fire, tap } from '../driver/synthetic.js';
import { asList, sameItems } from '../match/text.js';
import { isDrawn } from '../page/drawn.js';
import { nearest, parentOf } from '../page/tree.js';
import { REACTION_MS, breath, notingTimers, until } from '../page/waiting.js';
import { labelsFor } from '../read/controls.js';
import { openerIn } from '../read/faces.js';
import { inputOf } from '../read/groups.js';
import { known } from '../read/memory.js';
import { read } from '../read/read.js';
import { faceTexts, isPlaceholder, isTicked, lookOf, optionLabel, realOptions, valueOf } from '../read/values.js';
import { FillProblem, blur, hands, isLive, leaving, reach, refreshed, reread } from './hands.js';
import { pickOption } from './picking.js';

// A lone box that is answered No holds nothing.
/** @param {Question} question @param {Answer} answer */
export const wantedOptions = (question, { value }) =>
  question.field.kind === 'checkbox' && value === 'No' ? [] : asList(value);

/** @param {El} select @param {string[]} texts */
export function selectOptions(select, texts) {
  const offers = realOptions(select);
  const wanted = texts.flatMap((text) => offers.find((option) => optionLabel(option) === text) ?? []);
  if (wanted.length < texts.length || offers.every((option) => option.selected === wanted.includes(option))) return;
  reach(select);
  if (select.multiple) for (const option of [...select.options]) option.selected = wanted.includes(option);
  else select.selectedIndex = (wanted[0] ?? [...select.options].find(isPlaceholder))?.index ?? -1;
  for (const type of ['input', 'change', 'chosen:updated']) fire(select, type);
  blur(select);
}

/** @param {Question} question @param {El} face */
function dressingAsList(question, face) {
  const opener = openerIn(face);
  return { ...question, el: opener, members: [opener], box: face };
}

// A browser selects a select's first option by itself, while the dressing that the page goes by holds nothing.
/** @param {Question} question */
export const hasBlankDressing = (question) =>
  question.widget === 'select' && Boolean(question.face && !faceTexts(dressingAsList(question, question.face)).length);

// Some dressings never look at their select again, and would go on showing the old choice.
/** @param {Question} question @param {string[]} texts */
async function chooseInSelect(question, texts) {
  const { el, face } = question;
  selectOptions(el, texts);
  await breath();
  if (!face || !el.isConnected) return;
  const list = dressingAsList(question, face);
  /** @param {string} text */
  const shows = (text) => faceTexts(list).some((shown) => shown.includes(text));
  for (const text of texts.filter((one) => !shows(one))) await pickOption(list, text, REACTION_MS);
  selectOptions(el, texts);
}

/** @param {El} member @param {boolean} ticked */
async function setTicked(member, ticked) {
  const isDone = () => isTicked(member) === ticked || !member.isConnected || leaving.tried;
  const targets = [member, inputOf(member), ...labelsFor(member), nearest(member, 'label')];
  for (const target of new Set(targets)) {
    if (isDone()) return;
    if (member.type === 'radio' && !ticked) {
      member.checked = false;
      fire(member, 'change');
    } else if (target === member && member.localName !== 'input') await hands.click(member);
    // The middle of a label may be a link to the terms, so the label is not given the real mouse.
    else if (target) tap(target);
    await until(isDone, target ? 300 : 0);
  }
}

/** @param {Question} question @param {string[]} texts */
async function tick(question, texts) {
  const { members, options, widget } = question;
  /** @param {number} i */
  const isWanted = (i) => texts.includes(options[i]) && options.indexOf(options[i]) === i;
  const one = members.find((_, i) => isWanted(i));
  if (widget === 'button' && one && question.improvised) return pressCard(question, one);
  if (widget !== 'checkbox' && one) return setTicked(one, true);
  for (const i of members.keys()) await setTicked(refreshed(question).members[i], isWanted(i));
}

// Plain buttons say which one is chosen only by how it looks, so the change in its look is what is read back.
/** @param {Question} question @param {El} member */
async function pressCard(question, member) {
  const before = lookOf(member);
  await hands.click(member);
  await until(() => isTicked(member) || lookOf(member) !== before || !isLive(question) || !isDrawn(member), 300);
  if (member.isConnected && lookOf(member) !== before) question.learnt.chosenLook = lookOf(member);
}

/** @param {Question} question @param {string[]} texts */
async function flip(question, texts) {
  const isRight = () => sameItems(asList(valueOf(refreshed(question))), texts);
  const side = Object.values(question.sides ?? {}).find(({ text }) => texts.includes(text));
  for (const target of side ? [side.el, question.el, question.el] : []) {
    if (isRight()) return;
    tap(target);
    await until(isRight, 150);
  }
}

// A form that asks one question at a time goes on to the next as soon as a choice is made.
/** @param {Question} question */
export function hasMovedOn(question) {
  if (isLive(question) && isDrawn(question.box ?? parentOf(question.el))) return false;
  const before = [...known.keys()];
  read();
  return !before.some((key) => known.has(key));
}

/** @type {Filler} */
export async function fillChoice(question, answer) {
  const wanted = wantedOptions(question, answer);
  const choose = question.sides ? flip : question.widget === 'select' ? chooseInSelect : tick;
  const isRight = () => sameItems(asList(valueOf(refreshed(question))), wanted);
  leaving.allowed = answer.posts_back;
  for (const isRetry of [false, true]) {
    // An earlier answer may have changed the options.
    if (isRetry) reread(question);
    await notingTimers(() => choose(question, wanted));
    await breath();
    if (leaving.tried || hasMovedOn(question) || isRight()) return true;
  }
  const missing = wanted.find((text) => !question.field.options.includes(text));
  if (missing) throw new FillProblem(`has no option "${missing}"`, question.field.options);
  throw new FillProblem(wanted.length ? 'does not keep the answer' : 'cannot be left unanswered');
}
