// What the named controls hold, for comparing with the request that claims to carry them.
import { attr } from '../page/tree.js';
import { inputOf } from './groups.js';
import { current } from './read.js';
import { typedValue } from './values.js';

/** @param {Part} part @returns {[El, string, boolean][]} */
function choicesOf({ widget, el, members }) {
  if (widget === 'select') return [...el.options].map((option) => [el, option.value, option.selected]);
  // A hidden input in which a widget keeps its value is never ticked.
  const inputs = members
    .map(inputOf)
    .filter(Boolean)
    .filter((input) => input.type !== 'hidden');
  const isLone = widget === 'checkbox' && members.length === 1;
  return inputs.flatMap((input) =>
    [input.value, ...(isLone ? ['true'] : [])].map(
      (value) => /** @type {[El, string, boolean]} */ ([input, value, input.checked]),
    ),
  );
}

export function entries() {
  /** @type {Map<string, {name: string, label: string, kind: string, held: string[], passed_over: string[]}>} */
  const byName = new Map();
  /** @param {El} el @param {Question} question @param {string} kind */
  const entryFor = (el, { field }, kind) => {
    const name = attr(el, 'name') || el.id;
    const entry = byName.get(name) ?? { name, label: field.label, kind, held: [], passed_over: [] };
    byName.set(name, entry);
    return entry;
  };
  for (const question of current.asked) {
    const { widget, el, field } = question;
    if (widget === 'text' && field.kind !== 'date')
      entryFor(el, question, field.kind).held.push(...[typedValue(el)].filter(Boolean));
    else if (['select', 'radio', 'checkbox'].includes(widget))
      for (const [owner, value, chosen] of choicesOf(question))
        entryFor(owner, question, 'choice')[chosen ? 'held' : 'passed_over'].push(value);
  }
  byName.delete('');
  return [...byName.values()].map((entry) => ({
    ...entry,
    passed_over: entry.passed_over.filter((value) => value && !entry.held.includes(value)),
  }));
}
