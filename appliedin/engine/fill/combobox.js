// Dropdowns that a script draws, and inputs that fetch suggestions for what is typed.
import { asList, asText, folded, matchName, overlaps, sameItems } from '../match/text.js';
import { isEditable, squeeze } from '../page/tree.js';
import { QUIET_MS, REACTION_MS, quiet, until } from '../page/waiting.js';
import { chipText, chipsOf, valueOf } from '../read/values.js';
import { WORDS } from '../words.js';
import { hasMovedOn } from './choice.js';
import { FillProblem, hands, leaving, refreshed } from './hands.js';
import { closeList, offered, openList, optionText, scrollThrough } from './lists.js';
import { beginSearch, pickOption, searchesOnEnter, takeSuggestion, unpick } from './picking.js';
import { heldText, typeInto } from './text.js';

const PATIENCE_MS = 4000;
const OFFLINE_MS = 300;
const FIRST_SUGGESTION_MS = 6000;
const BETTER_SUGGESTION_MS = 1000; // For a later reply to replace suggestions that do not match.

// Some lists show several choices as one line of text.
/** @param {Question} question @param {string[]} wanted */
function heldOptions(question, wanted) {
  const value = valueOf(refreshed(question));
  const isLine = typeof value === 'string' && question.field.kind === 'multiselect' && !wanted.includes(value);
  return isLine ? value.split(', ') : asList(value);
}

// A list may show its choice in short, as "+1" for "Canada +1", but not as another of its options.
/** @param {Question} question @param {string[]} wanted @param {string} before */
function isAbridged(question, wanted, before) {
  const shown = asText(valueOf(question));
  if (wanted.length !== 1 || !shown || question.field.options.includes(shown)) return false;
  return wanted[0].includes(shown) || (shown.includes(wanted[0]) && shown !== before);
}

// A list that is too narrow for its choices only counts them, and marks them once it is open.
/** @param {Question} question */
async function selectedInList(question) {
  /** @type {Set<string>} */
  const selected = new Set();
  const isSelected = (/** @type {El} */ option) =>
    option.matches('[aria-selected=true], [aria-checked=true], :has(:checked)');
  if (await openList(question))
    await scrollThrough(question, (options) => {
      for (const option of options.filter(isSelected)) selected.add(optionText(option));
      return false;
    });
  await closeList(question);
  return [...selected];
}

/** @type {Filler} */
export async function fillCombobox(question, answer, offline) {
  const wanted = asList(answer.value);
  const isSeveral = question.field.kind === 'multiselect';
  const holding = () => heldOptions(question, wanted);
  // Where the choice is a chip, picking another may add to it.
  if (holding().length && (!wanted.length || isSeveral || chipsOf(question).length)) await unpick(question, wanted);
  // With no chips to remove, a choice is undone by picking it again.
  for (const text of isSeveral ? holding() : [])
    if (!wanted.includes(text)) await pickOption(question, text, OFFLINE_MS);
  const before = asText(valueOf(question));
  leaving.allowed = answer.posts_back;
  for (const text of wanted) {
    if (holding().includes(text) || (await pickOption(question, text, offline ? OFFLINE_MS : PATIENCE_MS))) continue;
    // The list may still have been shutting after the last pick.
    if (!offline && question.field.options.includes(text)) {
      await quiet(QUIET_MS, 600);
      if (holding().includes(text) || (await pickOption(question, text, PATIENCE_MS))) continue;
    }
    // It may fetch its options each time that it opens.
    if (offline && question.field.options.includes(text)) return false;
    throw new FillProblem(`has no option "${text}"`, question.field.options);
  }
  if (leaving.tried || hasMovedOn(question)) return true;
  if (sameItems(holding(), wanted) || isAbridged(question, wanted, before)) return true;
  if (isSeveral && wanted.length && sameItems(await selectedInList(question), wanted)) return true;
  throw new FillProblem(wanted.length ? 'does not keep the answer' : 'cannot be left unanswered');
}

/** @type {Filler} */
export async function fillTypeahead(question, answer, offline) {
  if (chipsOf(question).length) await unpick(question, []);
  /** @type {string[]} */
  const picked = [];
  for (const wanted of asList(answer.value)) {
    const text = await search(refreshed(question), wanted, offline);
    if (text === null) return false;
    picked.push(text);
  }
  const held = asList(valueOf(refreshed(question)));
  if (held.length === picked.length && held.every((shown, i) => overlaps(shown, picked[i]))) return true;
  throw new FillProblem('does not keep the suggestion that was picked');
}

// The suggestion that was picked. Null with the network cut, where there may be none to pick.
/** @param {Question} question @param {string} wanted @param {boolean} offline */
async function search(question, wanted, offline) {
  const isPlace = WORDS.place.test(`${question.field.label} ${question.field.hint}`);
  /** @param {string[]} options */
  const match = async (options) => {
    const named = matchName(wanted, options);
    const isSure = named && options.filter((text) => folded(text) === folded(wanted)).length === 1;
    return isSure || !isPlace || !options.length
      ? named
      : (options[(await hands.pickPlace(wanted, options)) ?? -1] ?? null);
  };
  const whole = squeeze(wanted);
  /** @type {string[]} */
  let shown = [];
  // Few services find "Portland, OR", and all find "Portland".
  for (const query of new Set([whole.split(',')[0] || whole, whole])) {
    const { options, found } = await suggestions(question, query, match, offline);
    if (found && (await takeSuggestion(question, found))) return found;
    // A search may take its first result unasked.
    if (searchesOnEnter(question) && chipsOf(question).length) await unpick(question, []);
    shown = shown.length ? shown : options;
    if (offline) break;
  }
  await closeList(question);
  if (offline) return null;
  if (!shown.length && !isPlace && heldText(question) === whole) return whole; // It takes free text too.
  if (isEditable(question.el)) await typeInto(question.el, '');
  throw new FillProblem(`has no single suggestion that is "${wanted}"`, shown);
}

/**
 * @param {Question} question
 * @param {string} query
 * @param {(options: string[]) => Promise<string | null>} match
 * @param {boolean} offline
 */
async function suggestions(question, query, match, offline) {
  await beginSearch(question, query);
  const texts = () => {
    const listed = offered(question);
    return listed.length || !searchesOnEnter(question) ? listed.map(optionText) : chipsOf(question).map(chipText);
  };
  let deadline = performance.now() + (offline ? REACTION_MS : FIRST_SUGGESTION_MS);
  for (let seen = '[]'; ;) {
    const hasNews = () => texts().length > 0 && JSON.stringify(texts()) !== seen;
    await until(hasNews, deadline - performance.now());
    if (!matchName(query, texts())) await quiet(offline ? 0 : 60, 600);
    const [options, isNews] = [texts(), hasNews()];
    const found = await match(options);
    if (found || !isNews || performance.now() > deadline) return { options, found };
    seen = JSON.stringify(options);
    deadline = Math.min(deadline, performance.now() + BETTER_SUGGESTION_MS);
  }
}
