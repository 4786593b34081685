// Visible text, as pieces (text nodes) and lines (the pieces of one block).
const piecesBetween = (from, to) => between(page.texts, from, to, (piece) => piece.at);
const piecesIn = (el) => piecesBetween(startOf(el), endOf(el));

function joined(pieces) {
  return squeeze(pieces.map((piece, i) => (i && pieces[i - 1].line !== piece.line ? ' ' : '') + piece.raw).join(''));
}

const textIn = (el) => joined(piecesIn(el));

function linesOf(pieces) {
  const lines = [];
  for (const piece of pieces) {
    if (lines.at(-1)?.[0].line === piece.line) lines.at(-1).push(piece);
    else lines.push([piece]);
  }
  return lines;
}

// An element's text as it is now, shown or not, without a survey.
function liveText(el) {
  const read = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || UNREAD.has(node.localName)) return '';
    if (node !== el && (node.hidden || attr(node, 'aria-hidden') === 'true')) return '';
    const text = [...childrenOf(node)].map(read).join('');
    return node === el || (node.localName !== 'br' && /^(?:inline|contents)/.test(getComputedStyle(node).display))
      ? text
      : ` ${text} `;
  };
  return squeeze(read(el));
}

function nameOf(button) {
  const host = lineage(button)
    .slice(1, 3)
    .find((node) => node.localName.endsWith('-button'));
  const shown =
    button.localName === 'input' ? button.value || attr(button, 'alt') : textIn(button) || (host ? textIn(host) : '');
  return squeeze(
    shown ||
      attr(button, 'aria-label') ||
      attr(button, 'title') ||
      (button.type === 'submit' && button.localName === 'input' ? 'Submit' : ''),
  );
}

const POPUP =
  '[role=listbox], [role=menu], [role=tooltip], .iti__dropdown-content, .iti__country-list, .chosen-drop, .select2-dropdown';
const STATUS =
  '[role=alert], [role=status], [role=log], [role=progressbar], [class*="a11yText"], [class*="material-icons"], [class*="material-symbols"]';
const HELD =
  '[class*="ingleValue"], [class*="single-value"], [class*="ultiValue"], [class*="multi-value"], [class*="__placeholder"], ' +
  '[class$="-placeholder"], [role=combobox], [aria-haspopup=listbox], [contenteditable=true], [contenteditable=""], .select2-container, .chosen-container';
const ERROR_CLASS =
  /(?:^|[\s_-])(?:errors?|invalid-feedback|validation-message|alert-danger)(?:$|[\s_-])|[a-z]Error|error[A-Z]/;
const HELP_CLASS = /descri|help|hint|subtitle|sublabel|sub-label|caption|note\b|muted|instruction/i;
const CONTROL = 'input:not([type=hidden]), select, textarea';
const COUNTER = /^\d+\s*(?:\/|of)\s*(\d+)(?: characters)?$/;

function isErrorText(el) {
  if (!ERROR_CLASS.test(`${classOf(el)} ${attr(el, 'data-automation-id')}`)) return false;
  // A label may turn red itself, or be a second one that carries the message.
  if (el.localName === 'label')
    return Boolean(el.control) && !el.contains(el.control) && (el.id.endsWith('-error') || el.control.labels[0] !== el);
  const question = `${CONTROL}, legend, label:not([class*="error"]), [role=radio], [role=checkbox], [aria-haspopup], [aria-pressed]`;
  return !el.matches(question) && !el.querySelector(question);
}

// Text that a widget shows of its own state, which is never part of the question.
function isAside(el) {
  const node = page.nodes.get(el);
  if (!node || el === document.body) return false;
  node.aside ??=
    el.matches(`${POPUP}, ${HELD}, ${hinted('aside')}, ${hinted('chosen')}`) ||
    (el.matches(STATUS) && !el.querySelector(CONTROL)) ||
    isErrorText(el) ||
    isAside(parentOf(el));
  return node.aside;
}

const isMark = (piece) => WORDS.mark.test(piece.text);
const isAlone = (piece) => piecesIn(piece.el).length === 1;

// A caption is a question's wording with the required mark taken out and noted.
function caption(pieces, el = pieces[0]?.el ?? null) {
  const wordy = pieces.filter((piece) => !isMark(piece));
  const isEdge = (piece) =>
    !wordy.length ||
    piece.at < wordy[0].at ||
    piece.at > wordy.at(-1).at ||
    (piece.text.length === 1 && isAlone(piece)) ||
    (pieces[pieces.indexOf(piece) - 1]?.text ?? '') === '*';
  const marks = pieces.filter((piece) => isMark(piece) && isEdge(piece));
  const optional = pieces.filter((piece, i) => i > 0 && i === pieces.length - 1 && WORDS.optional.test(piece.text));
  const kept = pieces.filter((piece) => !marks.includes(piece) && !optional.includes(piece));
  const plain = captionOf(joined(kept));
  return { ...plain, pieces, el, marked: plain.marked || marks.length > 0 };
}

function captionOf(raw) {
  const whole = squeeze(raw);
  const text = whole.replace(WORDS.markAtEnd, '$1').replace(WORDS.markAtEnd, '$1').replace(WORDS.markAtStart, '');
  return { text, pieces: [], el: null, marked: text !== whole };
}

// A star closes the question, so a paragraph after it is help.
function untilMark(pieces) {
  const star = pieces.findIndex((piece, i) => i > 0 && piece.text.length === 1 && isMark(piece));
  const next = star < 0 ? -1 : pieces.findIndex((piece, i) => i > star && !isMark(piece));
  return next > 0 && pieces[next].line !== pieces[star].line && pieces.slice(0, star).some((piece) => !isMark(piece))
    ? pieces.slice(0, next)
    : pieces;
}

function captionIn(el) {
  if (!isShown(el)) return captionOf(liveText(el));
  const pieces = piecesIn(el).filter((piece) => !isAside(piece.el) || isMark(piece));
  const isHelp = (piece) =>
    lineage(piece.el, el)
      .slice(0, -1)
      .some((node) => HELP_CLASS.test(classOf(node)));
  const main = untilMark(pieces.filter((piece) => !isHelp(piece) || isMark(piece)));
  return caption(main.some((piece) => !isMark(piece)) ? main : pieces, el);
}
