// One question as plain data.
const MAX_HELP = 1500;
const MAX_PART_LENGTH = 4;
const refs = new WeakMap();
const known = new Map();
let lastRef = 0;

// A reference stands for one element of one document, so that none can be used on the next page.
const DOCUMENT_KEY = Math.random().toString(36).slice(2, 8);

function refOf(el) {
  if (!refs.has(el)) refs.set(el, `${DOCUMENT_KEY}-${(lastRef += 1)}`);
  return refs.get(el);
}

function dateShape(question) {
  const { el, widget } = question;
  if (widget === 'parts') return question.parts.day ? 'YYYY-MM-DD' : 'YYYY-MM';
  if (widget !== 'text' || el.localName !== 'input') return null;
  if (el.type === 'date' || el.type === 'month') return el.type === 'date' ? 'YYYY-MM-DD' : 'YYYY-MM';
  const configured =
    el._flatpickr?.config.dateFormat.replace(/[Ymd]/g, (part) => ({ Y: 'YYYY', m: 'MM', d: 'DD' })[part]) ?? '';
  const told = [
    configured,
    el.placeholder,
    attr(el, 'data-date-format'),
    attr(el, 'data-format'),
    question.caption.text,
    question.help,
  ];
  const shape = told.map((text) => WORDS.dateShape.exec(text)?.[0]).find(Boolean);
  return shape ?? (isDatePicker(el) || /^(?:pick|select|choose) (?:a )?date/i.test(el.placeholder) ? '' : null);
}

function textKind(question) {
  const {
    el,
    caption: { text },
  } = question;
  if (el.localName !== 'input') return 'textarea';
  if (['email', 'url', 'number'].includes(el.type)) return el.type;
  if (el.type === 'range') return 'number';
  // One of the boxes that a number is split over cannot take a whole one.
  if (el.maxLength > 0 && el.maxLength <= MAX_PART_LENGTH) return 'text';
  if (WORDS.phone.test(text) || (isPhoneInput(question) && !/zip|post(?:al| ?code)|salary|year/i.test(text)))
    return 'phone';
  return WORDS.email.test(text) || el.autocomplete === 'email' ? 'email' : 'text';
}

function comboboxKind(question) {
  const { el, box } = question;
  const isEditable = el.localName === 'input' && !el.readOnly;
  const isSearched = suggests(el) || (WORDS.searched.test(question.caption.text) && !question.options.length);
  if (isEditable && isSearched) return 'typeahead';
  const several =
    [el, ...popupsOf(question)].some((list) => attr(list, 'aria-multiselectable') === 'true') ||
    box?.querySelector('[class*="is-multi"], [class*="--multiple"], [class*="select-multiple"]');
  return several ? 'multiselect' : 'select';
}

function kindOf(question) {
  const { widget, members, el } = question;
  if (dateShape(question) !== null) return 'date';
  if (widget === 'checkbox') return members.length > 1 ? 'checkboxes' : 'checkbox';
  if (widget === 'radio' || widget === 'button') return 'radio';
  if (widget === 'select') return el.multiple ? 'multiselect' : 'select';
  if (widget === 'combobox') return comboboxKind(question);
  return widget === 'file' ? 'file' : textKind(question);
}

function optionsOf(question) {
  const { widget, members, el } = question;
  if (widget === 'select') return realOptions(el).map((option) => squeeze(option.text));
  if (widget === 'combobox')
    return suggests(el)
      ? []
      : popupsOf(question)
          .flatMap((list) => [...list.querySelectorAll(OPTION)])
          .filter((option) => isRealOption(option) && !isForSpeech(option))
          .map(optionText);
  if (widget === 'checkbox' && members.length === 1) return ['Yes', 'No'];
  return CHOICES.includes(widget)
    ? members.map((member) => optionCaption(member).text || nameOf(member) || inputOf(member)?.value || '')
    : [];
}

function helpOf(question) {
  const { box, el, caption: found } = question;
  const described = [el, ...ownGroups(question)]
    .flatMap((node) => referenced(node, 'aria-describedby'))
    .filter((node) => !isAside(node))
    .flatMap(piecesIn);
  const from = Math.min(found.pieces.at(-1)?.at ?? Infinity, firstOf(question));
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

const isOfAnOption = ({ members }, piece) =>
  members.length > 1 && members.some((member) => member.closest('label')?.contains(piece.el));

// "I accept" says nothing without the text above it.
function preamble(question) {
  const { caption: found, before } = question;
  if (question.widget !== 'checkbox' || question.members.length > 1 || found.reply || found.text.split(' ').length > 3)
    return [];
  return usableLines(question, before ? lastOf(before) : -1, firstOf(question))
    .slice(-1)
    .map(joined);
}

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
    minimum: (widget === 'text' && attr(el, 'min')) || null,
    maximum: (widget === 'text' && attr(el, 'max')) || null,
    pattern: (widget === 'text' && attr(el, 'pattern')) || null,
    accept: attr(el, 'accept'),
  };
}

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
    id: '',
    label: question.caption.text,
    kind,
    required: question.required,
    options: question.options,
    help: question.help,
    hint: [...new Set(names.filter(Boolean))].join(' ').slice(0, 200),
    placeholder: shape || squeeze(attr(el, 'placeholder')),
    may_reveal: mayReveal(question),
    ...limitsOf(question),
  };
}

function describe(question) {
  const ref = refOf(question.vanished?.el ?? question.el);
  known.set(ref, question);
  question.options = optionsOf(question);
  question.help = helpOf(question);
  question.field = question.vanished?.field ?? fieldOf(question);
  const { widget, el, section, group = null, row = 0 } = question;
  return {
    ref,
    widget,
    field: { ...question.field, section, group, row },
    held: heldBy(question),
    shape: dateShape(question) ?? '',
    language: attr(nearest(el, '[lang]') ?? document.documentElement, 'lang'),
    editable: el.localName === 'input' && !el.readOnly,
    has_dial: Boolean(question.dial),
  };
}

const heldBy = (question) => ({ value: valueOf(question), dial: dialCode(question) });
