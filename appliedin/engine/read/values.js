// What each widget holds now. These read the live DOM, so they need no fresh survey.
import { popupsOf } from '../fill/lists.js';
import { DATE_PARTS, customaryShape, monthNamedIn, readDate } from '../match/dates.js';
import { asList, asText, digitsOf } from '../match/text.js';
import { drawnWords, isDrawn, ownText } from '../page/drawn.js';
import { OPTION, POPUP } from '../page/selectors.js';
import { liveText } from '../page/text.js';
import {
  attr,
  classOf,
  isClear,
  isClipped,
  isEditable,
  isOffScreen,
  languageOf,
  selectAll,
  squeeze,
} from '../page/tree.js';
import { WORDS } from '../words.js';
import { dateShape } from './describe.js';
import { framedEditor } from './faces.js';
import { CHOICES, inputOf } from './groups.js';
import { hinted } from './hints.js';
import { listingOf } from './memory.js';
import { attachedName } from './uploads.js';

export const FILE_NAME =
  /^(?:.*[:✓✔] *)?([^\s.(][^/\\:]*?[^\s.,(]\.(?:pdf|docx?|rtf|txt|odt|png|jpe?g))(?![\w/,]|\s+(?:or|and|\/))/i;
const CHIP =
  '[class*="select-multiple"] [class*="selection-item"], ' +
  '[class*="ultiValue"], [class*="multi-value"], [class*="MuiChip-root"], .select2-selection__choice, [class~="chip"], [class~="tag"], [class~="token"], [class~="pill"]';
const SINGLE =
  '[class*="ingleValue"], [class*="single-value"], [class*="selection-item"], [class*="selected-value"], [class*="content-has-value"]';

/** @param {El} member */
export function isTicked(member) {
  if (member.localName === 'input') return member.checked;
  const state = attr(member, 'aria-checked') || attr(member, 'aria-pressed') || attr(member, 'aria-selected');
  if (state) return state === 'true';
  return (
    inputOf(member)?.checked ??
    member.checked ??
    (/^(?:on|checked|active)$/.test(attr(member, 'data-state')) ||
      attr(member, 'data-selected') === 'true' ||
      member.matches('[checked], :state(checked)') ||
      /(?:^|[\s_-])(?:active|selected|checked|chosen|pressed|on)(?:$|[\s_-])/i.test(classOf(member)))
  );
}

// "Search" invites typing in an input, but as an option it is a real answer.
/** @param {string} text */
export const isPrompt = (text) => WORDS.prompt.test(text) && !WORDS.search.test(text);

/** @param {El} option */
export function isPlaceholder(option) {
  const text = squeeze(option.text);
  // Asking an option for its index walks the whole list.
  const isFirst = !option.previousElementSibling && option.index === 0;
  return (
    !text ||
    (isFirst && (option.value === '' || option.disabled)) ||
    (isFirst ? isPrompt(text) || /[?:*]$|^[-–—].*[-–—]$/.test(text) : !/[\p{L}\d]/u.test(text))
  );
}

/** @param {El} select */
export const realOptions = (select) =>
  [...select.options].filter(
    (option) => !isPlaceholder(option) && (!option.disabled || option.selected) && !option.hidden,
  );

/** @param {Question} question */
export function chipsOf(question) {
  const found = [...(question.box?.querySelectorAll(`${CHIP}, ${hinted('chosen')}`) ?? [])].filter(
    (chip) => !chip.closest('label:not(:has(input)), legend'),
  );
  return found.filter(
    (chip) => !found.some((other) => other !== chip && other.contains(chip)) && !chip.contains(question.el),
  );
}

/** @param {El} chip */
export const chipText = (chip) => liveText(chip).replace(/^[×✕]\s*|\s*[×✕]$/g, '');

// A live region is for screen readers, unless it is the very place where a list shows its choice.
/** @param {El} node */
const isAnnouncement = (node) =>
  node.matches('[aria-live], [role=status], [role=log]') &&
  (isOffScreen(node) || !node.parentElement?.matches('[aria-expanded]'));

// The words that a widget shows of itself, without its label and its list.
/** @param {Question} question */
export function faceTexts(question) {
  const { el, box, caption: found } = question;
  const [lists, labels] = [popupsOf(question), new Set(found.pieces.map((piece) => piece.el))];
  /** @param {El} node */
  const isApart = (node) =>
    ((node.matches(POPUP) || isAnnouncement(node)) && !node.contains(el) && !node.querySelector(hinted('chosen'))) ||
    (lists.includes(node) && !node.contains(el)) ||
    (!node.contains(el) &&
      (isClipped(node) ||
        isClear(node) ||
        (/absolute|fixed/.test(getComputedStyle(node).position) &&
          node.children.length > 1 &&
          node.offsetHeight > 60)));
  const words = drawnWords(box ?? el, isApart).filter((node) => !labels.has(node));
  const typed = selectAll(box ?? el, 'input[readonly]').filter((input) => isDrawn(input) && !isClear(input));
  return [...words.map(ownText), ...typed.map((input) => input.value)].filter(Boolean);
}

// What libraries mark as the chosen value.
/** @param {Question} question */
function markedValue(question) {
  const { el, box } = question;
  const chips = chipsOf(question).map(chipText).filter(Boolean);
  if (chips.length) return chips;
  const single = box && selectAll(box, SINGLE).find((node) => !node.closest(POPUP));
  const text = single
    ? liveText(single)
    : el.localName === 'input'
      ? el.value
      : (el.querySelector(OPTION) ? faceTexts(question).join(', ') : liveText(el)).replace(/^[×✕]\s*|\s*[×✕▾▼⌄]$/g, '');
  const isEmpty =
    isPrompt(text) ||
    text === question.caption.text ||
    (el.localName !== 'input' && el.matches('[data-placeholder], :has([class*="placeholder"])'));
  return isEmpty ? null : text;
}

// Once a list's options are known, its value is whichever of them it shows while shut, however it is marked up.
/** @param {Question} question @returns {Value} */
export function comboboxValue(question) {
  const { el, box, backing, learnt } = question;
  if (backing) return selectValue(backing);
  const behind = (box ? selectAll(box, 'input[type=radio], input[type=checkbox]') : []).filter(
    (input) => input.labels.length && !input.closest(POPUP),
  );
  if (behind.length > 1) return behind.filter((input) => input.checked).map((input) => liveText(input.labels[0]));
  const listed = listingOf(question)?.options ?? [];
  const options = new Set([...listed, ...learnt.picked]);
  const marked = markedValue(question);
  if (!options.size || (marked && asList(marked).every((text) => options.has(text)))) return marked;
  /** @param {string} text */
  const split = (text) => (options.has(text) ? [text] : text.split(/\s*,\s*/).filter(Boolean));
  const lines = [...faceTexts(question), ...asList(marked)].map(split);
  const shown = [...new Set(lines.filter((texts) => texts.every((text) => options.has(text))).flat())];
  if (shown.length) return shown.length > 1 ? shown : shown[0];
  // Words that are no option, and no part of one, are the list's prompt.
  /** @param {string} text */
  const isOption = (text) => [...options].some((one) => one.includes(text) || text.includes(one));
  return !listed.length || isEditable(el) || asList(marked).some(isOption) ? marked : null;
}

// A dressing may keep the markup that it draws as the option's text: "<span>Yes</span>".
/** @param {El} option */
export function optionLabel({ text }) {
  return squeeze(/^\s*<(\w+)[^<>]*>.*<\/\1>\s*$/s.test(text) ? text.replace(/<[^<>]*>/g, '') : text);
}

/** @param {El} select */
function selectValue(select) {
  const picked = [...select.selectedOptions]
    .filter((option) => !isPlaceholder(option) && !option.hidden)
    .map(optionLabel);
  return select.multiple ? picked : (picked[0] ?? null);
}

// The calling code that a phone widget shows beside the number.
/** @param {Part} part */
export function dialCode({ el, dial }) {
  const shown = dial ?? el.closest('.iti')?.querySelector('.iti__selected-country, .iti__selected-flag');
  const words = shown
    ? [
        shown.value ?? '',
        liveText(shown.selectedOptions?.[0] ?? shown),
        shown.options ? '' : shown.textContent,
        attr(shown, 'title'),
        attr(shown, 'aria-label'),
      ].join(' ')
    : '';
  return /\+\s?(\d{1,4})/.exec(words)?.[1] ?? '';
}

// An old page's placeholder: a value that its own script clears on focus.
/** @param {El} el */
export const promptValue = (el) => (/value\s*=\s*(?:''|"")/.test(attr(el, 'onfocus')) ? attr(el, 'value') : '');

/** @param {El} el */
export function typedValue(el) {
  const editor = framedEditor(el) ?? el;
  const text = editor.isContentEditable ? editorText(editor) : (el.value ?? el.textContent);
  // An empty mask, or a calling code with no number after it.
  const isBlank =
    (/^[\s_()./+-]*$/.test(text) && /_/.test(text)) || (el.type === 'tel' && /^\+\d{0,3}[\s_()-]*$/.test(text));
  return isBlank || !text.trim() || text === promptValue(el) ? null : text;
}

/** @param {El} el */
const editorText = (el) => el.innerText.replace(/\u00a0/g, ' ').replace(/\n+$/, '');

/** @param {El} el */
export function partValue(el) {
  if (el.localName === 'select') return asText(selectValue(el));
  return el.localName === 'input'
    ? el.value
    : /\d/.test(el.textContent)
      ? digitsOf(el.textContent)
      : attr(el, 'aria-valuenow');
}

/** @param {El} el */
export const lookOf = (el) => `${classOf(el)} ${attr(el, 'style')} ${JSON.stringify(el.dataset)}`;

// The date on the page as an answer, or its text if it is not a whole date.
/** @param {Question} question */
export function heldDate(question) {
  const [value, language] = [valueOf(question), languageOf(question.el)];
  if (!Array.isArray(value))
    return value && (readDate(value, dateShape(question) || customaryShape(language), language) ?? value);
  const numbers = value.map((text) => digitsOf(text) || String(monthNamedIn(text, language) || ''));
  if (!numbers.every(Boolean)) return value.filter(Boolean).join(' ') || null;
  return readDate(numbers.join('-'), 'YYYY-MM-DD'.slice(0, numbers.length * 3 + 1), language);
}

// What the page holds, in the form that an answer takes.
/** @param {Question} question @returns {Value} */
export function shownValue(question) {
  if (question.field.kind === 'date') return heldDate(question);
  const texts = asList(valueOf(question));
  if (!texts.length) return null;
  return ['multiselect', 'checkboxes'].includes(question.field.kind) ? texts : texts.join(', ');
}

/** @param {Question} question @returns {Value} */
export function valueOf(question) {
  const { el, widget, members } = question;
  if (widget === 'file') return attachedName(question);
  if (widget === 'combobox') return comboboxValue(question);
  if (widget === 'parts') return DATE_PARTS.flatMap((name) => question.parts?.[name] ?? []).map(partValue);
  if (widget === 'select') return selectValue(el);
  if (widget === 'split')
    return (
      members
        .map((member) => member.value)
        .filter(Boolean)
        .join('-') || null
    );
  if (widget === 'slider') return attr(el, 'aria-valuenow') || null;
  if (widget === 'calendar')
    return [el.querySelector('input')?.value ?? '', liveText(el)].find((text) => /\d/.test(text)) ?? null;
  if (question.sides) return el.indeterminate ? null : question.sides[el.checked ? 'yes' : 'no'].text;
  if (!CHOICES.includes(widget)) return typedValue(el);
  if (widget === 'checkbox' && members.length === 1) return isTicked(el) ? 'Yes' : null;
  const ticked = question.options.filter(
    (_, i) => isTicked(members[i]) || lookOf(members[i]) === question.learnt.chosenLook,
  );
  return widget === 'checkbox' ? ticked : (ticked[0] ?? null);
}
