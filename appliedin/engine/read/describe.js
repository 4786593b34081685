// One question as plain data.
import { isForSpeech, isRealOption, optionText, popupsOf } from '../fill/lists.js';
import { CONTROL, OPTION } from '../page/selectors.js';
import { COUNTER, isAside, isMark, joined, linesOf, nameOf, piecesIn } from '../page/text.js';
import {
  attr,
  between,
  classOf,
  endOf,
  isEditable,
  isShown,
  nearest,
  page,
  parentOf,
  referenced,
  selectAll,
  squeeze,
  startOf,
} from '../page/tree.js';
import { WORDS } from '../words.js';
import { submitsForm } from './buttons.js';
import { isDatePicker, suggests } from './controls.js';
import { CHOICES, firstOf, inputOf, lastOf, optionCaption } from './groups.js';
import { ownGroups } from './labels.js';
import { applyBehaviour, listedAs } from './memory.js';
import { isHelpText, usableLines } from './nearby.js';
import { isPhoneInput } from './parts.js';
import { uploadButton } from './uploads.js';
import { FILE_NAME, optionLabel, realOptions, shownValue } from './values.js';

const MAX_HELP = 1500;
const MAX_PART_LENGTH = 4;
const refs = new WeakMap();
let lastRef = 0;

// A reference stands for one element of one document, so that none can be used on the next page.
export const DOCUMENT_KEY = Math.random().toString(36).slice(2, 8);

/** @param {El} el */
export function refOf(el) {
  if (!refs.has(el)) refs.set(el, `${DOCUMENT_KEY}-${(lastRef += 1)}`);
  return refs.get(el);
}

/** @param {Question} question @returns {string | null} */
export function dateShape(question) {
  const { el, widget } = question;
  if (widget === 'parts') return question.parts?.day ? 'YYYY-MM-DD' : 'YYYY-MM';
  if (widget === 'calendar') return question.learnt.shape ?? '';
  if (widget !== 'text' || el.localName !== 'input') return null;
  if (el.type === 'date' || el.type === 'month') return el.type === 'date' ? 'YYYY-MM-DD' : 'YYYY-MM';
  const told = [
    question.learnt.shape ?? '',
    el.placeholder,
    attr(el, 'data-date-format'),
    attr(el, 'data-format'),
    attr(el, 'data-inputmask-inputformat'),
    /^[\d_]*[a-z]/i.test(el.value) ? el.value : '',
    question.caption.text,
    question.help,
  ];
  const shape = told.map((text) => WORDS.dateShape.exec(text)?.[0]).find(Boolean);
  return (
    shape ??
    (isDatePicker(el) ||
    question.learnt.opens === 'calendar' ||
    /^(?:pick|select|choose) (?:a )?date/i.test(el.placeholder)
      ? ''
      : null)
  );
}

/** @param {Question} question */
function textKind(question) {
  const {
    el,
    caption: { text },
  } = question;
  if (question.widget === 'slider') return 'number';
  if (question.widget === 'split')
    return /phone|tel|mobil/i.test(`${text} ${el.name} ${el.type}`) || WORDS.phone.test(text) ? 'phone' : 'text';
  if (el.localName !== 'input') return 'textarea';
  if (['email', 'url', 'number'].includes(el.type)) return el.type;
  if (el.type === 'range') return 'number';
  // One of the boxes that a number is split over cannot take a whole one.
  if ((el.maxLength > 0 && el.maxLength <= MAX_PART_LENGTH) || WORDS.areaCode.test(text) || WORDS.phonePart.test(text))
    return 'text';
  if (WORDS.phone.test(text) || (isPhoneInput(question) && !/zip|post(?:al| ?code)|salary|year/i.test(text)))
    return 'phone';
  return WORDS.email.test(text) || el.autocomplete === 'email' ? 'email' : 'text';
}

// Plain "multiselect" will not do: one library gives that name to its single lists too.
/** @param {El} el */
const saysSeveral = (el) =>
  el.hasAttribute('multiple') ||
  /MultiSelect|\w-multi-?select|is-multi|[-_]multiple\b|\bmultiple\b/.test(`${classOf(el)} ${el.localName}`);

/** @param {Question} question */
function comboboxKind(question) {
  const { el, box } = question;
  const isSearched = suggests(el) || (WORDS.searched.test(question.caption.text) && !question.options.length);
  if (isEditable(el) && isSearched) return 'typeahead';
  const several =
    [el, ...popupsOf(question)].some((list) => attr(list, 'aria-multiselectable') === 'true') ||
    question.backing?.multiple ||
    (box && [box, ...selectAll(box, '*').slice(0, 40)].some(saysSeveral));
  return several ? 'multiselect' : 'select';
}

/** @param {Question} question */
function kindOf(question) {
  const { widget, members, el } = question;
  if (dateShape(question) !== null) return 'date';
  if (question.sides) return 'radio';
  if (widget === 'checkbox') return members.length > 1 ? 'checkboxes' : 'checkbox';
  if (widget === 'radio' || widget === 'button') return 'radio';
  if (widget === 'select') return el.multiple ? 'multiselect' : 'select';
  if (widget === 'combobox') return comboboxKind(question);
  return widget === 'file' ? 'file' : textKind(question);
}

/** @param {Question} question */
function optionsOf(question) {
  const { widget, members, el } = question;
  if (widget === 'select') return realOptions(el).map(optionLabel);
  if (widget === 'combobox')
    return suggests(el)
      ? []
      : popupsOf(question)
          .flatMap((list) => [...list.querySelectorAll(OPTION)])
          .filter((option) => isRealOption(option) && !isForSpeech(option))
          .map(optionText);
  if (question.sides) return [question.sides.yes.text, question.sides.no.text];
  if (widget === 'checkbox' && members.length === 1) return ['Yes', 'No'];
  return CHOICES.includes(widget)
    ? members.map((member) => optionCaption(member).text || nameOf(member) || inputOf(member)?.value || '')
    : [];
}

/** @param {Question} question */
function helpOf(question) {
  const { box, el, caption: found } = question;
  const described = [el, ...ownGroups(question)]
    .flatMap((node) => referenced(node, 'aria-describedby'))
    .filter((node) => !isAside(node))
    .flatMap(piecesIn);
  const from = found.apart ? firstOf(question) : Math.min(found.pieces.at(-1)?.at ?? Infinity, firstOf(question));
  const around = usableLines(question, from, box ? endOf(box) : firstOf(question))
    .flat()
    .filter((piece) => question.widget !== 'file' || !nearest(piece.el, 'a:not(p a)'))
    .filter(
      (piece) =>
        piece.at < firstOf(question) ||
        (question.widget !== 'file' && isHelpText(question, piece) && !isOfAnOption(question, piece)),
    );
  const pieces = [...new Set([...described, ...around])].filter(
    (piece) => !found.pieces.includes(piece) && !isMark(piece) && !isAside(piece.el) && !COUNTER.test(piece.text),
  );
  const lines = linesOf(pieces.sort((a, b) => a.at - b.at))
    .map(joined)
    .filter((text) => !FILE_NAME.test(text));
  return [found.reply, ...preamble(question), ...lines].filter(Boolean).join(' ').slice(0, MAX_HELP);
}

/** @param {Part} part @param {Piece} piece */
const isOfAnOption = ({ members }, piece) =>
  members.length > 1 && members.some((member) => member.closest('label')?.contains(piece.el));

// "I accept" says nothing without the text above it.
/** @param {Question} question */
function preamble(question) {
  const { caption: found, before } = question;
  if (question.widget !== 'checkbox' || question.members.length > 1 || found.reply || found.text.split(' ').length > 3)
    return [];
  return usableLines(question, before ? lastOf(before) : -1, firstOf(question))
    .slice(-1)
    .map(joined);
}

/** @param {Question} question */
function limitsOf({ el, box, widget }) {
  const counter =
    box &&
    widget !== 'file' &&
    linesOf(piecesIn(box))
      .map((line) => COUNTER.exec(joined(line)))
      .find(Boolean);
  return {
    max_length:
      el.maxLength > 0 && widget === 'text'
        ? el.maxLength
        : counter && el.localName === 'textarea'
          ? Number(counter[1])
          : null,
    minimum: (widget === 'text' && attr(el, 'min')) || (widget === 'slider' && attr(el, 'aria-valuemin')) || null,
    maximum: (widget === 'text' && attr(el, 'max')) || (widget === 'slider' && attr(el, 'aria-valuemax')) || null,
    pattern: (widget === 'text' && attr(el, 'pattern')) || null,
    accept: attr(el, 'accept'),
  };
}

/** @param {Question} question */
function mayReveal(question) {
  if (![...CHOICES, 'select', 'combobox'].includes(question.widget)) return false;
  const limit = question.after ? firstOf(question.after) : endOf(parentOf(question.box ?? question.core));
  const waiting = between(page.elements, endOf(question.box ?? question.core), limit, startOf).some(
    (el) => el.matches(CONTROL) && !isShown(parentOf(el)),
  );
  return (
    waiting ||
    /hispanic/i.test(question.caption.text) ||
    (question.widget !== 'combobox' && question.members.some((member) => member.hasAttribute('aria-controls')))
  );
}

// What the markup tells beforehand. Filling finds out the rest.
/** @param {Question} question */
function postsBack(question) {
  const button = question.widget === 'file' && uploadButton(question);
  const scripts = question.members.flatMap((el) => [attr(el, 'onchange'), attr(el, 'onclick')]);
  return (
    Boolean(question.learnt.postsBack) ||
    Boolean(button && (submitsForm(button) || button.hasAttribute('onclick'))) ||
    scripts.some((script) => /__doPostBack|submit\(/i.test(script))
  );
}

/** @param {Question} question @returns {Field} */
function fieldOf(question) {
  const { el } = question;
  const [kind, shape] = [kindOf(question), dateShape(question)];
  const names = [
    attr(el, 'autocomplete').replace(/^(?:on|off)$/, ''),
    attr(el, 'name'),
    el.id,
    attr(el, 'data-automation-id'),
  ];
  return {
    label: question.caption.text,
    kind,
    required: question.required,
    options: question.options,
    help: question.help,
    hint: [...new Set(names.filter(Boolean))].join(' ').slice(0, 200),
    input_type: el.localName === 'input' && el.type !== 'text' ? el.type : '',
    autocomplete: names[0],
    name: attr(question.backing ?? el, 'name'),
    posts_back: postsBack(question),
    placeholder: shape || squeeze(attr(el, 'placeholder')),
    may_reveal: mayReveal(question),
    ...limitsOf(question),
  };
}

/** @param {Question} question */
export function describe(question) {
  const { key, section, group = null, row = 0 } = question;
  applyBehaviour(question);
  question.options = optionsOf(question);
  question.help = helpOf(question);
  const found = question.vanished?.field ?? fieldOf(question);
  const field = { ...found, ...listedAs(question, found), section, group, row };
  question.field = { ...field, options: [...new Set(field.options)] };
  question.field.prefilled = shownValue(question);
  return { key, field: question.field };
}
