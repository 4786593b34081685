// Choosing from an open list, undoing a choice, and starting a search.
import { pressKey, tap } from '../driver/synthetic.js';
import { focused, isDrawn, middleOf } from '../page/drawn.js';
import { liveText } from '../page/text.js';
import { attr, isEditable, parentOf, selectAll } from '../page/tree.js';
import { REACTION_MS, breath, quiet, until } from '../page/waiting.js';
import { hinted } from '../read/hints.js';
import { listingOf } from '../read/memory.js';
import { current } from '../read/read.js';
import { chipText, chipsOf, comboboxValue } from '../read/values.js';
import { WORDS } from '../words.js';
import { clickOn, hands, insert, keepButton, leaving, removeButtons } from './hands.js';
import {
  LOADING_MS,
  awaitOptions,
  closeList,
  isShut,
  noteDrawn,
  offered,
  openList,
  optionText,
  popupsOf,
  scrollThrough,
  shownOptions,
  windowedPane,
} from './lists.js';

/** @param {Question} question @param {string} text */
async function clickOption(question, text) {
  /** @type {El | undefined} */
  let found;
  await scrollThrough(question, (options) => Boolean((found = options.find((option) => optionText(option) === text))));
  if (!found) return false;
  const { y } = middleOf(found);
  found.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  // A long list draws its rows anew as it scrolls.
  if (middleOf(found).y !== y) await quiet(30, 200);
  if (!found.isConnected) found = offered(question).find((option) => optionText(option) === text);
  if (!found) return false;
  // Handlers may sit on an inner part of the option, and a click there reaches the outer ones too.
  let target = found;
  while (target.children.length === 1 && liveText(target.children[0]) === text && target.children[0].offsetWidth)
    [target] = target.children;
  // In such a list the row may be drawn anew even before a real click gets to it.
  if (windowedPane(question)) tap(target);
  else await hands.click(target);
  await breath();
  return true;
}

// Opens the branches that lead to an option of a tree.
/** @param {Question} question @param {string[]} texts */
export async function descend(question, texts) {
  for (const text of texts) {
    const before = offered(question).map(optionText).join();
    if (!(await clickOption(question, text))) return false;
    await until(() => offered(question).length > 0 && offered(question).map(optionText).join() !== before, LOADING_MS);
  }
  return true;
}

/** @param {Question} question @param {string} text @param {number} patienceMs */
export async function pickOption(question, text, patienceMs) {
  const shown = () => JSON.stringify(comboboxValue(question));
  const before = shown();
  question.learnt.picked.push(text);
  if (await openList(question)) await awaitOptions(question, patienceMs);
  await descend(question, listingOf(question)?.paths.get(text) ?? []);
  let picked = await clickOption(question, text);
  const input = picked ? null : searchInput(question);
  if (input) {
    await enterQuery(question, input, text);
    const isTaken = () => chipsOf(question).map(chipText).includes(text);
    await until(() => isTaken() || offered(question).some((option) => optionText(option) === text), patienceMs);
    picked = isTaken() || (await clickOption(question, text));
    if (!picked) insert(input, '');
  }
  const hasEffect = () => shown() !== before || !question.el.isConnected || leaving.tried;
  if (picked && !(await until(hasEffect, REACTION_MS))) {
    const keep = keepButton(shownOptions(question)[0], question);
    if (keep) await hands.click(keep);
    await until(hasEffect, keep ? 1000 : 500);
  }
  await closeList(question);
  return picked;
}

/** @param {Question} question @param {string[]} keep */
export async function unpick(question, keep) {
  const { el } = question;
  const extra = () => chipsOf(question).find((chip) => !keep.includes(chipText(chip)));
  for (let count = chipsOf(question).length, chip = extra(); count > 0 && chip; count -= 1, chip = extra()) {
    tap(removeButtons(chip)[0] ?? chip.querySelector('button, svg, i') ?? chip);
    await until(() => !chip?.isConnected, REACTION_MS);
  }
  const isEmpty = () => !comboboxValue(question)?.length;
  if (keep.length || isEmpty()) return closeList(question);
  const moves = [
    async () => removeButtons(question.box).slice(0, 1).forEach(tap),
    async () => el.localName === 'input' && (insert(el, ''), pressKey(el, 'Backspace')),
    async () =>
      (await openList(question)) &&
      shownOptions(question)
        .filter((option) => WORDS.prompt.test(optionText(option)))
        .slice(0, 1)
        .forEach(tap),
  ];
  for (const move of moves) {
    await move();
    if (await until(isEmpty, REACTION_MS)) break;
  }
  return closeList(question);
}

// The list's own input, or the search box that it shows once it is open.
/** @param {Question} question */
function searchInput(question) {
  const inner = popupsOf(question).flatMap((list) => selectAll(parentOf(list), 'input[type=search], input[role]'));
  /** @param {El} el */
  const isOwn = (el) => isEditable(el) && isDrawn(el) && !current.asked.some((other) => other.el === el);
  return isEditable(question.el) ? question.el : ([focused(), ...inner].find(isOwn) ?? null);
}

// Enter may send a form, so it is pressed only where the input is known to search with it.
/** @param {Part} part */
export const searchesOnEnter = ({ el }) =>
  el.matches(hinted('enterSearch')) || (el.enterKeyHint === 'search' && !el.form);

// The last letter is a key of its own, for inputs that hear nothing else.
/** @param {Question} question @param {El} input @param {string} text */
async function enterQuery(question, input, text) {
  const letters = [...text];
  insert(input, letters.slice(0, -1).join(''));
  if (focused() !== input) return;
  await hands.type(input, letters.at(-1) ?? '');
  if (searchesOnEnter(question)) await hands.press(input, 'Enter');
}

/** @param {Question} question @param {string} text */
export async function beginSearch(question, text) {
  noteDrawn(question);
  if (!isEditable(question.el)) await openList(question);
  else if (attr(question.el, 'aria-expanded') === 'false') await clickOn(question.el, question.box);
  const input = searchInput(question);
  if (input) await enterQuery(question, input, text);
}

/** @param {Question} question @param {string} text */
export async function takeSuggestion(question, text) {
  question.learnt.picked.push(text);
  const picked = chipsOf(question).map(chipText).includes(text) || (await clickOption(question, text));
  await until(() => isShut(question), 300);
  await closeList(question);
  return picked;
}
