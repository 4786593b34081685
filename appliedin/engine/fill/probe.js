// Finds out what a widget is by opening it: a list and its options, a calendar, or nothing.
import { attr, isEditable, nearest } from '../page/tree.js';
import { QUIET_MS, REACTION_MS, quiet, watchReplies } from '../page/waiting.js';
import { invitesClick } from '../read/faces.js';
import { firstOf } from '../read/groups.js';
import { hinted } from '../read/hints.js';
import { listingOf } from '../read/memory.js';
import { current, read } from '../read/read.js';
import { chipText, chipsOf, comboboxValue } from '../read/values.js';
import { WORDS } from '../words.js';
import { awaitCalendar, closeCalendar, findCalendar, openCalendar } from './calendar.js';
import { unfoldSections } from './folds.js';
import { FillProblem, refreshed, withoutSubmitting } from './hands.js';
import {
  LOADING_MS,
  awaitOptions,
  closeList,
  listSays,
  offered,
  openList,
  optionText,
  scrollThrough,
  shownOptions,
} from './lists.js';
import { descend } from './picking.js';

const MAX_BRANCHES = 40;
const MAX_TREE_DEPTH = 3;
const BRANCH =
  '[aria-haspopup]:not([aria-haspopup=false]), [aria-expanded], [class*="chevron-right"], [class*="arrow-right"], [class*="expand-icon"]';

/** @param {El} option */
const isBranch = (option) => [BRANCH, hinted('branch')].some((one) => option.matches(one) || option.querySelector(one));

// The options on show, split into those that can be picked and those that open further ones.
/** @param {Question} question */
async function screenOptions(question) {
  /** @type {Map<string, boolean>} */
  const found = new Map();
  await scrollThrough(question, (options) => {
    for (const option of options) found.set(optionText(option), isBranch(option));
    return false;
  });
  return found;
}

// Each leaf of a tree, with the branches that lead to it. The list is opened afresh for each branch.
/** @param {Question} question @param {Map<string, boolean>} top */
async function walkTree(question, top) {
  /** @type {Map<string, string[]>} */
  const paths = new Map();
  const queue = [...top].filter(([, branches]) => branches).map(([text]) => [text]);
  const seen = new Set(top.keys());
  for (const path of queue) {
    if (queue.indexOf(path) >= MAX_BRANCHES) break;
    await closeList(question);
    await quiet(2 * QUIET_MS, 600);
    if (!(await openList(question))) break;
    await awaitOptions(question, LOADING_MS);
    await quiet(QUIET_MS, 400);
    if (!(await descend(question, path))) continue;
    for (const [text, branches] of await screenOptions(question)) {
      if (!branches && !paths.has(text) && top.get(text) !== false) paths.set(text, path);
      else if (branches && !seen.has(text) && path.length < MAX_TREE_DEPTH) queue.push([...path, text]);
      seen.add(text);
    }
  }
  return paths;
}

/** @param {Question} question @returns {Promise<Listing>} */
export async function listOptions(question) {
  const isSearched = question.field.kind === 'typeahead';
  const replies = watchReplies();
  const isUnanswered = !comboboxValue(question);
  const opened = await openList(question, !isSearched && question.widget === 'combobox' && !question.improvised);
  const immediate = offered(question).length > 0;
  if (opened && !(await awaitCalendar(question)))
    await awaitOptions(question, isSearched ? REACTION_MS : listSays(question, WORDS.nothingFound) ? 500 : 2000);
  const calendar = opened && Boolean(findCalendar(question));
  const top = calendar ? new Map() : await screenOptions(question);
  const several = shownOptions(question).slice(0, 1).some(allowsSeveral);
  const fetched = !immediate && replies.hasAny();
  replies.stop();
  const paths = await walkTree(question, top);
  const leaves = [...top.keys()].filter((text) => !top.get(text) || !paths.size);
  await (calendar ? closeCalendar(question) : closeList(question, isUnanswered));
  // Alive, a react-select always opens.
  const dead = !opened && Boolean(question.box?.querySelector('[id^="react-select"]'));
  const options = [...new Set([...chipsOf(question).map(chipText), ...leaves, ...paths.keys()])];
  return { dead, options, several: several && !paths.size, fetched, paths, calendar };
}

/** @param {El} option */
const allowsSeveral = (option) =>
  Boolean(nearest(option, '[aria-multiselectable=true], [class*="is-multiple"], [class*="--multiple"]')) ||
  attr(option, 'role') === 'menuitemcheckbox' ||
  attr(option, 'role') === 'checkbox' ||
  Boolean(option.querySelector('input[type=checkbox]'));

// A text input that takes no typing, or asks for a date, may be the face of something that opens.
/** @param {Question} question */
const mayOpen = ({ widget, el, field }) =>
  widget === 'text' &&
  el.type === 'text' &&
  field.kind === 'text' &&
  (el.readOnly
    ? !el.value || invitesClick(el)
    : field.label.length < 80 && WORDS.date.test(`${field.label} ${el.name}`));

/** @param {Question} question */
function isUnlearnt(question) {
  const { learnt, widget } = question;
  if (widget !== 'combobox') return !learnt.opens && mayOpen(question);
  return learnt.opens !== 'nothing' && (learnt.doubted || !listingOf(question));
}

/** @param {Question} question */
async function learn(question) {
  const { learnt, el } = question;
  if (question.widget === 'text' && !el.readOnly) {
    learnt.opens = (await openCalendar(question)) ? 'calendar' : 'nothing';
    return closeCalendar(question);
  }
  const listing = await listOptions(question);
  const hasOptions = listing.options.length > 0;
  learnt.doubted = false;
  if (listing.calendar) learnt.opens = 'calendar';
  else if (question.widget === 'text' || question.improvised) learnt.opens ??= hasOptions ? 'list' : 'nothing';
  // An empty list may yet get options from another answer. With the network cut, one that had them may come up empty.
  if (hasOptions || (isEditable(el) && !learnt.listing)) learnt.listing = listing;
}

// A choice may change the lists below it, as a country does its regions.
/** @param {Question} question */
export function doubtListsBelow(question) {
  if (!['select', 'radio'].includes(question.field.kind)) return;
  const below = current.asked.filter((other) => firstOf(other) > firstOf(question)).slice(0, 6);
  below.forEach(({ learnt, field }, distance) => {
    if (!learnt.listing || learnt.listing.dead) return;
    const isNarrower = field.label.length < 40 && WORDS.narrower.test(field.label);
    learnt.doubted ||= learnt.listing.options.length ? isNarrower : !distance;
  });
}

/**
 * Reads the page after opening each widget whose kind or options are not known yet. Nothing is chosen.
 * @param {Baseline | null} [before]
 */
export async function readOptions(before = null) {
  let reading = read(before);
  if (reading.scripted && current.form && (await unfoldSections(current.form.root))) reading = read(before);
  const unlearnt = reading.scripted ? current.asked.filter(isUnlearnt) : [];
  for (const question of unlearnt) {
    try {
      if (isUnlearnt(question)) await withoutSubmitting(() => learn(refreshed(question)));
    } catch (error) {
      if (!(error instanceof FillProblem)) throw error;
    }
  }
  return unlearnt.length ? read(before) : reading;
}
