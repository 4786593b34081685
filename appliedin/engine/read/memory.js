// A key for each question, and what working its widget has shown. Both outlive a redraw of the form.
import { isEditable } from '../page/tree.js';
import { WORDS } from '../words.js';

/** @type {Map<string, Question>} The questions of the last reading. */
export const known = new Map();
/** @type {Map<string, Learnt>} */
const memory = new Map();

/** @param {Question[]} questions */
export function assignKeys(questions) {
  known.clear();
  let lead = '';
  for (const question of questions) {
    const { group, row, section, caption: found } = question;
    const follows = !group && WORDS.followUp.test(found.text);
    if (!group && !follows) lead = found.text;
    let name = [group && `${group} ${row}`, found.text, follows && lead].filter(Boolean).join(' | ');
    if (known.has(name)) name = `${name} | ${section}`;
    question.key = name;
    for (let count = 2; known.has(question.key); count += 1) question.key = `${name} | ${count}`;
    known.set(question.key, question);
    question.learnt = learntOf(question);
  }
}

// A later page may use the same label for another question.
/** @param {Question} question */
function learntOf({ key, section }) {
  const name = `${key} | ${section}`;
  const learnt = memory.get(name) ?? { picked: [] };
  memory.set(name, learnt);
  return learnt;
}

// Rows of one kind offer the same lists.
/** @param {Question} question */
export function listingOf(question) {
  /** @param {Question} other */
  const isTwin = (other) => other.group === question.group && other.caption.text === question.caption.text;
  return question.learnt?.listing ?? (question.group ? [...known.values()].find(isTwin)?.learnt.listing : undefined);
}

// What a control did when it was clicked outranks what its markup suggested.
/** @param {Question} question */
export function applyBehaviour(question) {
  const { opens } = question.learnt;
  if (opens === 'list') question.widget = 'combobox';
  if (opens === 'calendar') question.widget = question.el.localName === 'input' ? 'text' : 'calendar';
}

// Whether the options are only the first page of a search, fetched on opening or with the form.
/** @param {Listing} listing @param {boolean} isSearched */
function isPartial({ options, fetched, paths }, isSearched) {
  if (paths.size) return false;
  if (fetched) return isSearched || options.length >= 50;
  return options.length === 100 || (isSearched && [20, 25, 50].includes(options.length));
}

/** @param {Question} question @param {Field} field @returns {Partial<Field>} */
export function listedAs(question, field) {
  const listing = question.widget === 'combobox' && listingOf(question);
  if (!listing || listing.dead) return {};
  if (isEditable(question.el) && (!listing.options.length || isPartial(listing, field.kind === 'typeahead')))
    return { kind: 'typeahead', options: [] };
  return { kind: listing.several || field.kind === 'multiselect' ? 'multiselect' : 'select', options: listing.options };
}
