// What each widget holds now. These read the live DOM, so they need no fresh survey.
const FILE_NAME =
  /^(?:.*[:✓✔] *)?([^\s.(][^/\\:]*?[^\s.,(]\.(?:pdf|docx?|rtf|txt|odt|png|jpe?g))(?![\w/,]|\s+(?:or|and|\/))/i;
const CHIP =
  '[class*="select-multiple"] [class*="selection-item"], ' +
  '[class*="ultiValue"], [class*="multi-value"], [class*="MuiChip-root"], .select2-selection__choice, [class~="chip"], [class~="tag"], [class~="token"], [class~="pill"]';
const SINGLE =
  '[class*="ingleValue"], [class*="single-value"], [class*="selection-item"], [class*="selected-value"], [class*="content-has-value"]';

function isTicked(member) {
  if (member.localName === 'input') return member.checked;
  const state = attr(member, 'aria-checked') || attr(member, 'aria-pressed') || attr(member, 'aria-selected');
  if (state) return state === 'true';
  return (
    inputOf(member)?.checked ??
    (/^(?:on|checked|active)$/.test(attr(member, 'data-state')) ||
      attr(member, 'data-selected') === 'true' ||
      /(?:^|[\s_-])(?:active|selected|checked|chosen|pressed|on)(?:$|[\s_-])/i.test(classOf(member)))
  );
}

// "Search" invites typing in an input, but as an option it is a real answer.
const isPrompt = (text) => WORDS.prompt.test(text) && !WORDS.search.test(text);

function isPlaceholder(option) {
  const text = squeeze(option.text);
  return (
    !text ||
    (option.index === 0 && (option.value === '' || option.disabled)) ||
    (isPrompt(text) && (option.index === 0 || !/\p{L}/u.test(text)))
  );
}

const realOptions = (select) =>
  [...select.options].filter(
    (option) => !isPlaceholder(option) && (!option.disabled || option.selected) && !option.hidden,
  );

function chipsOf(question) {
  const found = [...(question.box?.querySelectorAll(`${CHIP}, ${hinted('chosen')}`) ?? [])].filter(
    (chip) => !chip.closest('label:not(:has(input)), legend'),
  );
  return found.filter(
    (chip) => !found.some((other) => other !== chip && other.contains(chip)) && !chip.contains(question.el),
  );
}

const chipText = (chip) => liveText(chip).replace(/^[×✕]\s*|\s*[×✕]$/g, '');

function comboboxValue(question) {
  const { el, box } = question;
  const behind = [...(box?.querySelectorAll('input[type=radio], input[type=checkbox]') ?? [])].filter(
    (input) => input.labels.length && !input.closest(POPUP),
  );
  if (behind.length > 1) return behind.filter((input) => input.checked).map((input) => liveText(input.labels[0]));
  const chips = chipsOf(question).map(chipText).filter(Boolean);
  if (chips.length) return chips;
  const single = box?.querySelector(SINGLE);
  const text = single
    ? liveText(single)
    : el.localName === 'input'
      ? el.value
      : liveText(el).replace(/^[×✕]\s*|\s*[×✕▾▼⌄]$/g, '');
  const isEmpty =
    isPrompt(text) ||
    text === question.caption?.text ||
    (el.localName !== 'input' && el.matches('[data-placeholder], :has([class*="placeholder"])'));
  return isEmpty ? null : text;
}

// The calling code that a phone widget shows beside the number.
function dialCode({ el, dial }) {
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

function typedValue(el) {
  const text = el.isContentEditable ? editorText(el) : el.value;
  // An empty mask, or a calling code with no number after it.
  const isBlank =
    (/^[\s_()./+-]*$/.test(text) && /_/.test(text)) || (el.type === 'tel' && /^\+\d{0,3}[\s_()-]*$/.test(text));
  return isBlank || !text.trim() ? null : text;
}

const editorText = (el) => el.innerText.replace(/\u00a0/g, ' ').replace(/\n+$/, '');

function partValue(el) {
  return el.localName === 'select'
    ? (realOptions(el)
        .filter((option) => option.selected)
        .map((option) => squeeze(option.text))[0] ?? '')
    : el.value;
}

function valueOf(question) {
  const { el, widget, members } = question;
  if (widget === 'file') return attachedName(question);
  if (widget === 'combobox') return comboboxValue(question);
  if (widget === 'parts')
    return ['year', 'month', 'day']
      .filter((part) => question.parts[part])
      .map((part) => partValue(question.parts[part]));
  if (widget === 'select') {
    const picked = realOptions(el)
      .filter((option) => option.selected)
      .map((option) => squeeze(option.text));
    return el.multiple ? picked : (picked[0] ?? null);
  }
  if (!CHOICES.includes(widget)) return typedValue(el);
  if (widget === 'checkbox' && members.length === 1) return isTicked(el) ? 'Yes' : null;
  const ticked = question.options.filter((_, i) => isTicked(members[i]));
  return widget === 'checkbox' ? ticked : (ticked[0] ?? null);
}
