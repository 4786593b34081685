// The heading over each question, and the repeating work and education rows.
const TITLE_CLASS = /(?:header|heading|title)(?:$|[\s_-])/i;
const MAX_PARTS = 6;

function findHeadings(questions, root) {
  const used = new Set(questions.flatMap((question) => question.caption.pieces));
  const starts = questions.map(firstOf);
  const countIn = (el) => between(starts, startOf(el), endOf(el), (at) => at).length;
  const isTitle = (el) =>
    el.matches(`legend, caption, ${HEADING}`) ||
    (TITLE_CLASS.test(`${el.localName} ${classOf(el)}`) && textIn(el).length < 60 && !el.querySelector(HEADING));
  // A label bound to nothing, over a few inputs with labels of their own: Name over First and Last.
  const isOverParts = (el) =>
    el.matches(':not(form) > label:first-child') &&
    !el.control &&
    countIn(parentOf(el)) > 1 &&
    countIn(parentOf(el)) <= MAX_PARTS;
  const named = within(root, GROUP).flatMap((group) => referenced(group, 'aria-labelledby'));
  return within(root, '*')
    .filter(
      (el) =>
        isShown(el) &&
        el.localName !== 'h1' &&
        (isTitle(el) || isOverParts(el) || named.includes(el)) &&
        !countIn(el) &&
        !isAside(el),
    )
    .filter(
      (el) =>
        !piecesIn(el).some((piece) => used.has(piece)) &&
        (isOverParts(el) || !nearest(el, 'label')) &&
        !nearest(el, `${BUTTON}, ${hinted('ignore')}`),
    )
    .filter((el) => leadsOn(el, questions))
    .map((el) => ({
      el,
      text: caption(piecesIn(el).filter((piece) => !nearest(piece.el, BUTTON))).text,
      scope: scopeOf(el, countIn),
    }))
    .filter((heading) => heading.text && heading.scope);
}

// Not the heading of a list that has no rows yet, nor one inside a long notice.
function leadsOn(el, questions) {
  const next = questions.find((question) => firstOf(question) > startOf(el));
  if (!next) return false;
  const isEmptyList = between(page.elements, endOf(el), firstOf(next), startOf).some(
    (other) => other.matches(`${BUTTON}, a`) && WORDS.add.test(nameOf(other)),
  );
  if (isEmptyList && (WORDS.education.test(textIn(el)) || WORDS.work.test(textIn(el))))
    return isRowLabel(next.caption.text);
  return !textIn(el).endsWith('?') || linesOf(piecesBetween(endOf(el), firstOf(next))).length < 5;
}

const isRowLabel = (text) => [WORDS.school, WORDS.employer, WORDS.rowPart].some((words) => words.test(text));

// A heading governs the nearest element that holds questions, unless its own section has none.
function scopeOf(el, countIn) {
  const chain = lineage(el);
  const scope = chain.find(countIn);
  const isEmptyList = chain.slice(0, chain.indexOf(scope)).some((node) => node.matches(`${GROUP}, section`));
  return isEmptyList ? null : scope;
}

function assignSections(questions, root) {
  const headings = findHeadings(questions, root);
  for (const question of questions) {
    question.headings = headings.filter(
      ({ el, scope }) => startOf(el) < firstOf(question) && holds(scope, question.el),
    );
    question.section = question.headings.at(-1)?.text ?? '';
  }
}

function rowKind(question) {
  const { text } = question.caption;
  if (text.length > 45 || (text.endsWith('?') && question.widget !== 'checkbox')) return null;
  if (!isRowLabel(text)) return null;
  const wrappers = lineage(question.el)
    .slice(1, 9)
    .filter((node, i, chain) => !chain.slice(0, i + 1).some((one) => one.localName === 'form'));
  const names = [
    question.section,
    `${attr(question.el, 'name')} ${question.el.id}`,
    ...wrappers.map((node) => `${node.id} ${classOf(node)} ${attr(node, 'data-ui')} ${node.localName}`),
  ];
  const name = names.find((one) => WORDS.education.test(one) || WORDS.work.test(one));
  return name ? (WORDS.education.test(name) ? 'education' : 'work') : null;
}

// A label that comes round again starts the next row.
function assignRows(questions) {
  const kinds = Map.groupBy(questions, rowKind);
  for (const [group, anchor] of [
    ['work', WORDS.employer],
    ['education', WORDS.school],
  ]) {
    const members = kinds.get(group) ?? [];
    if (members.length < 2 || !members.some((question) => anchor.test(question.caption.text))) continue;
    let [row, seen] = [0, new Set()];
    for (const question of members) {
      if (seen.has(question.caption.text)) [row, seen] = [row + 1, new Set()];
      seen.add(question.caption.text);
      Object.assign(question, { group, row });
    }
  }
}

function addButtons(questions, root) {
  const found = {};
  for (const button of within(root, `${BUTTON}, a`).filter(
    (el) => isShown(el) && !el.disabled && WORDS.add.test(nameOf(el)),
  )) {
    const group = addedBy(button, questions);
    if (group && !leavesPage(button)) found[group] = button;
  }
  return found;
}

function addedBy(button, questions) {
  const before = questions.findLast((question) => firstOf(question) < startOf(button));
  const above = linesOf(piecesBetween(before ? lastOf(before) : -1, startOf(button)))
    .slice(-3)
    .reverse()
    .map(joined)
    .filter((text) => text.length < 40);
  const spoken = lineage(button)
    .slice(0, 4)
    .map((node) => attr(node, 'aria-label'));
  for (const text of [nameOf(button), ...spoken, ...above]) {
    if (WORDS.education.test(text) || /school|degree/i.test(text)) return 'education';
    if (WORDS.work.test(text) || /position|\bjob\b|employer/i.test(text)) return 'work';
  }
  const isBare = /^\W*(?:add(?: another| more| one more)?(?: row| entry)?|hinzufügen|ajouter|añadir|agregar)\W*$/i.test(
    nameOf(button),
  );
  return isBare && !above.some((text) => !WORDS.remove.test(text) && text !== before?.caption.text)
    ? before?.group
    : null;
}
