// Accounts for every control: what the form asks or would send, and is not among the questions.
import { BUTTON, CONTROL, POPUP } from '../page/selectors.js';
import { caption, captionOf, joined, liveText } from '../page/text.js';
import { attr, holds, isShown, lineage, nearest, page, squeeze, within } from '../page/tree.js';
import { labelsFor } from './controls.js';
import { firstOf } from './groups.js';
import { hinted } from './hints.js';
import { CHALLENGE_BOX } from './state.js';
import { UNRENDERED, isTrap } from './traps.js';
import { isPlaceholder } from './values.js';

const MAX_UNREAD = 30;
const MAX_UNREAD_VALUE = 200;
/** @type {WeakSet<El>} Those of earlier steps are out of sight by now, and were approved there. */
const everAsked = new WeakSet();

/** @param {El} el */
function sentValue(el) {
  if (el.localName === 'select')
    return [...el.selectedOptions].map((option) => (isPlaceholder(option) ? '' : squeeze(option.text))).join(', ');
  if (el.type === 'radio' || el.type === 'checkbox') return el.checked ? el.value : '';
  return el.value.trim();
}

/** @param {El} el */
function nameOfUnread(el) {
  const legend = el.closest('fieldset')?.querySelector('legend');
  const [label] = el.type === 'radio' && legend ? [legend] : [...labelsFor(el), el.closest('label')];
  return captionOf((label && liveText(label).replace(liveText(el), '')) || attr(el, 'aria-label') || el.name).text;
}

// Controls that go with the form though nobody is shown them. A hidden input is the page's own bookkeeping.
/** @param {Form} form */
function silentControls(form) {
  /** @param {El} el */
  const isOwned = (el) => lineage(el).some((node) => everAsked.has(node));
  return within(form.root, CONTROL)
    .filter((el) => el.name && !el.matches(`${BUTTON}, [type=reset], [type=password], :disabled`) && sentValue(el))
    .filter((el) => !isOwned(el) && !isTrap(el) && !nearest(el, hinted('ignore')) && !UNRENDERED.test(el.name))
    .map((el) => ({ label: nameOfUnread(el), value: sentValue(el), required: false }));
}

/** @param {El} area */
const valueIn = (area) =>
  within(area, 'input, select, textarea')
    .filter((el) => el.name && !el.disabled)
    .map(sentValue)
    .find(Boolean) ?? '';

// Among the questions, a control with no words is not the page's language menu.
/** @param {Question[]} questions */
function wordlessControls(questions) {
  const isAmong = (/** @type {Question} */ stray) =>
    firstOf(stray) > firstOf(questions[0]) && firstOf(stray) < firstOf(questions[questions.length - 1]);
  return (questions.length ? (page.strays ?? []) : [])
    .filter((stray) => isAmong(stray) && !stray.el.readOnly && !['button', 'file'].includes(stray.widget))
    .map((stray) => ({ label: stray.caption.text, value: '', required: false }));
}

// Captions over something that is no known widget, such as a signature pad.
/** @param {Form} form @param {Question[]} questions */
function unansweredCaptions(form, questions) {
  const used = new Set(questions.flatMap((question) => question.caption.pieces));
  /** @param {El} area */
  const hasWidget = (area) => within(area, 'input, select, textarea, canvas, iframe, [tabindex], [role]').length > 0;
  return page.orphans
    .filter(
      ({ line, area }) =>
        holds(form.root, area) &&
        !used.has(line[0]) &&
        !questions.some(({ el, box, widget }) => holds(area, el) || (widget === 'file' && box && holds(box, area))),
    )
    .filter(({ line, area }) => hasWidget(area) && (caption(line).marked || nearest(line[0].el, 'label, legend')))
    .filter(({ line, area }) => !/captcha/i.test(joined(line)) && !within(area, CHALLENGE_BOX).length)
    .map(({ line, area }) => ({ label: caption(line).text, value: valueIn(area), required: caption(line).marked }));
}

/**
 * @param {Form} form
 * @param {Question[]} questions
 * @param {Question[]} inert Those that did nothing when they were clicked.
 * @param {boolean} isLastStep Before it, a control that is out of sight may be a later step's.
 * @returns {Unread[]}
 */
export function findUnread(form, questions, inert, isLastStep) {
  for (const { members, box, backing, face, el } of form.questions) {
    for (const node of [el, ...members, backing, face]) if (node) everAsked.add(node);
    if (box) markTwins(box);
  }
  const found = [
    ...inert
      .map(({ caption: { text }, box, required }) => ({ label: text, value: box ? valueIn(box) : '', required }))
      .filter(({ value, required }, i) => value || required || inert[i].caption.el?.closest('label')),
    ...unansweredCaptions(form, questions),
    ...wordlessControls(questions),
    ...(isLastStep ? silentControls(form) : []),
  ];
  return [...new Map(found.map((one) => [one.label, one])).values()]
    .slice(0, MAX_UNREAD)
    .map((one) => ({ ...one, value: one.value.slice(0, MAX_UNREAD_VALUE) }));
}

// The inputs in which a widget keeps its value. One with a label of its own is another question, folded away.
/** @param {El} box */
function markTwins(box) {
  /** @param {El} el */
  const isAway = (el) => labelsFor(el).some((label) => !isShown(label)) || !isShown(el.closest('label') ?? box);
  for (const el of within(box, CONTROL)) if (!isAway(el) || nearest(el, POPUP)) everAsked.add(el);
}
