// Typing, ticking and choosing, with the events that a person's hands would cause.
const fire = (el, type) => el.dispatchEvent(new Event(type, { bubbles: true, composed: true }));

function pressKey(el, key, keyCode) {
  for (const type of ['keydown', 'keyup'])
    el.dispatchEvent(
      new KeyboardEvent(type, {
        key,
        code: key,
        keyCode,
        which: keyCode,
        bubbles: true,
        composed: true,
        cancelable: true,
      }),
    );
}

function tap(el) {
  const { left, top, width, height } = el.getBoundingClientRect();
  const init = {
    bubbles: true,
    composed: true,
    cancelable: true,
    view: window,
    detail: 1,
    clientX: left + width / 2,
    clientY: top + height / 2,
  };
  const pointer = (type, buttons) =>
    el.dispatchEvent(new PointerEvent(type, { ...init, buttons, pointerType: 'mouse', isPrimary: true }));
  pointer('pointermove', 0);
  pointer('pointerdown', 1);
  if (el.dispatchEvent(new MouseEvent('mousedown', { ...init, buttons: 1 }))) el.focus({ preventScroll: true });
  pointer('pointerup', 0);
  el.dispatchEvent(new MouseEvent('mouseup', init));
  el.dispatchEvent(new MouseEvent('click', init));
}

// A Yes button or an Add button with no type of its own would submit the form it stands in.
async function withoutSubmitting(action) {
  const stop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const targets = [window, ...page.roots.slice(1)];
  for (const target of targets) target.addEventListener('submit', stop, true);
  try {
    return await action();
  } finally {
    for (const target of targets) target.removeEventListener('submit', stop, true);
  }
}

function reach(el) {
  for (const node of lineage(el)) if (node.localName === 'details') node.open = true;
  el.focus();
  return el.getRootNode().activeElement === el;
}

// Frameworks watch the value property of the element, so the prototype's setter is the one that they notice.
function assign(el, text) {
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(el), 'value').set.call(el, text);
  fire(el, 'input');
  fire(el, 'change');
}

function insert(el, text) {
  const focused = reach(el);
  if (el._flatpickr) return el._flatpickr.setDate(text, true);
  if (el.isContentEditable) getSelection().selectAllChildren(el);
  else if (el.readOnly && !isDatePicker(el)) return;
  else if (
    !focused ||
    el.readOnly ||
    ['date', 'month', 'range', 'time', 'datetime-local', 'week', 'color'].includes(el.type)
  )
    return assign(el, text);
  else el.select();
  if (focused && (text || el.value !== '')) document.execCommand(text ? 'insertText' : 'delete', false, text);
}

async function typeText(question, text) {
  const { el } = question;
  if ((typedValue(el) ?? '') === text) return;
  insert(el, text);
  el.dispatchEvent(new KeyboardEvent('keyup', { bubbles: true, composed: true }));
  await leave(question);
}

async function leave({ el }) {
  if (isDatePicker(el)) pressKey(el, 'Escape', 27);
  el.blur();
  await breath();
}

function selectOptions(select, texts) {
  const wanted = texts
    .map((text) => realOptions(select).find((option) => squeeze(option.text) === text))
    .filter(Boolean);
  const isRight = realOptions(select).every((option) => option.selected === wanted.includes(option));
  if (wanted.length < texts.length || isRight) return;
  reach(select);
  if (select.multiple) for (const option of select.options) option.selected = wanted.includes(option);
  else select.selectedIndex = (wanted[0] ?? [...select.options].find(isPlaceholder))?.index ?? -1;
  for (const type of ['input', 'change', 'chosen:updated']) fire(select, type);
  select.blur();
}

async function setTicked(member, ticked) {
  const targets = [member, inputOf(member), ...labelsFor(member)].filter(Boolean);
  for (const target of new Set(targets)) {
    if (isTicked(member) === ticked || !member.isConnected) return;
    if (member.type === 'radio' && !ticked) {
      member.checked = false;
      fire(member, 'change');
    } else tap(target);
    await until(() => isTicked(member) === ticked || !member.isConnected, 300);
  }
}

async function tick(question, texts) {
  const { members, options, widget } = question;
  const wanted = members.filter((_, i) => texts.includes(options[i]) && options.indexOf(options[i]) === i);
  if (widget !== 'checkbox' && wanted.length) return setTicked(wanted[0], true);
  for (const member of members) await setTicked(member, wanted.includes(member));
}

async function choose(question, texts) {
  await notingTimers(() => (question.widget === 'select' ? selectOptions(question.el, texts) : tick(question, texts)));
  await breath();
}

// `spellings` gives each part's forms in the order to try them: "03", "3", "March".
async function setParts(question, spellings) {
  for (const name of ['year', 'month', 'day'].filter((part) => question.parts[part])) {
    const [el, forms] = [question.parts[name], spellings[name] ?? []];
    if (el.localName === 'select') {
      const texts = realOptions(el).map((option) => squeeze(option.text));
      selectOptions(el, texts.filter((text) => forms.includes(text.toLowerCase().replace(/\.$/, ''))).slice(0, 1));
    } else await typeText({ el }, forms[0] ?? '');
    await breath();
  }
}

function removeButtons(area) {
  const words = (el) =>
    `${attr(el, 'aria-label')} ${attr(el, 'title')} ${classOf(el)} ${attr(el, 'data-automation-id')}`;
  return [
    ...(area?.querySelectorAll(`${BUTTON}, a, [class*="emove"], [class*="lear"], [class*="elete"]`) ?? []),
  ].filter(
    (el) =>
      el.checkVisibility() &&
      !leavesPage(el) &&
      !el.querySelector(CONTROL) &&
      !/clearfix/.test(classOf(el)) &&
      (WORDS.remove.test(words(el)) || WORDS.remove.test(liveText(el))),
  );
}

async function detach(question) {
  (question.vanished ?? question).sent = question.sent = '';
  for (const button of removeButtons(question.box)) if (button.isConnected) tap(button);
  if (question.el.files?.length) assign(question.el, '');
  await quiet(30, 500);
}

async function addRow(group) {
  read();
  const button =
    current.form &&
    addButtons(current.asked, current.form.owner === document.body ? document.body : current.form.root)[group];
  if (!button) return false;
  const changed = quiet(40, 2000, 1000);
  await withoutSubmitting(async () => tap(button));
  await changed;
  return true;
}
