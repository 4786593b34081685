// Finds what a person can type in, tick or pick from, and leaves out traps and widgets' inner parts.
const BUTTON = 'button, [role=button], input[type=submit], input[type=button], input[type=image]';
const TICKABLE = '[role=radio], [role=checkbox], [role=switch]';
const DRESSING = '.select2, .select2-container, .chosen-container, .selectize-control, .ts-wrapper, .nice-select, .ui-selectmenu-button';
const SUGGESTIONS = /dropdown|suggest|autocomplete|typeahead|results/i;
const TRAP_NAME = /honey.?pot|(?:^|[\s_-])(?:hp|gotcha|bot.?(?:field|trap|check)|nospam)(?:$|[\s_-])|captcha-response|turnstile-response/i;

function widgetOf(el) {
  const role = attr(el, 'role');
  if (el.localName === 'input') return inputWidget(el);
  if (el.localName === 'select') return 'select';
  if (el.localName === 'textarea') return 'text';
  if (role === 'radio') return 'radio';
  if (role === 'checkbox' || role === 'switch') return 'checkbox';
  if (role === 'combobox' || attr(el, 'aria-haspopup') === 'listbox' || opensChoices(el)) {
    return innerInputs(el).length ? null : 'combobox';
  }
  if (el.isContentEditable && !parentOf(el)?.isContentEditable) return 'editor';
  return el.matches(BUTTON) && isChoiceButton(el) ? 'button' : null;
}

function inputWidget(el) {
  if (['hidden', 'submit', 'button', 'reset', 'image'].includes(el.type)) return null;
  if (['file', 'radio', 'checkbox', 'password'].includes(el.type)) return el.type;
  if (el.list || (el.type !== 'text' && el.type !== 'search') || isDatePicker(el)) return 'text';
  const listed = nearest(el, '[role=combobox], [aria-haspopup=listbox]') || /list|both/.test(attr(el, 'aria-autocomplete'));
  return listed || suggests(el) ? 'combobox' : 'text';
}

function innerInputs(el) {
  return within(el, 'input[type=text], input[type=search], input:not([type])')
    .filter((input) => isShown(input) && attr(input, 'aria-hidden') !== 'true' && !nearest(input, POPUP, el));
}

function opensChoices(el) {
  return el.hasAttribute('aria-haspopup') &&
    referenced(el, 'aria-controls').some((menu) => menu.querySelector('[role=menuitemradio], [role=menuitemcheckbox], [role=option]'));
}

function isDatePicker(el) {
  return lineage(el).slice(0, 3).some((node, i) => /date-?picker|flatpickr/i.test(classOf(node)) && (!i || node.querySelectorAll(CONTROL).length === 1));
}

const suggestionBox = (el) => [...el.parentElement?.children ?? []].find((other) =>
  other !== el && other.matches('div, ul, ol') && SUGGESTIONS.test(`${classOf(other)} ${other.id} ${attr(other, 'role').replace('listbox', 'suggest')}`) &&
  !other.querySelector(CONTROL) && el.parentElement.querySelectorAll(CONTROL).length === 1);

function suggests(el) {
  const isKnown = el.matches(`${hinted('typeahead')}, .ui-autocomplete-input, .pac-target-input, .tt-input`);
  return isKnown || (!nearest(el, '[role=combobox]') && Boolean(suggestionBox(el)));
}

function isChoiceButton(el) {
  const row = [...el.parentElement?.children ?? []].filter((other) => other.matches(BUTTON));
  if (row.length < 2 || nearest(el, '[role=toolbar], [class*="toolbar"], [role=tablist]')) return false;
  const names = row.map(nameOf);
  const yesAndNo = names.some((name) => WORDS.yes.test(name)) && names.some((name) => WORDS.no.test(name));
  return yesAndNo || (row.every((other) => other.hasAttribute('aria-pressed')) && row.every(textIn));
}

function labelsFor(el) {
  page.labels ??= Map.groupBy(all('label[for]'), (label) => label.htmlFor);
  const named = (el.id && page.labels.get(el.id)) || [];
  const sameTree = named.filter((label) => label.getRootNode() === el.getRootNode());
  // Rows that were cloned share ids, so only the closest labels are this control's.
  const depth = (label) => startOf(commonParent([el, label]));
  const cloned = sameTree.length > 1 && el.getRootNode().querySelectorAll(`[id="${CSS.escape(el.id)}"]`).length > 1;
  return cloned ? sameTree.filter((label) => depth(label) === Math.max(...sameTree.map(depth))) : sameTree;
}

// The ancestors that hold no other input: what hides one of them is aimed at this control.
function ownWrappers(el) {
  const chain = lineage(el).slice(0, 6);
  const shared = chain.findIndex((node) => node.matches('form, body, main, dialog') || node.querySelectorAll(CONTROL).length > 1);
  return shared < 0 ? chain : chain.slice(0, shared);
}

function isTrap(el) {
  const wrappers = ownWrappers(el);
  const words = [...labelsFor(el), el.closest('label')].filter(Boolean).map(liveText).concat(attr(el, 'placeholder'), attr(el, 'aria-label'));
  if (words.some((text) => text.length < 120 && WORDS.trap.test(text))) return true;
  if (wrappers.some((node) => TRAP_NAME.test(`${attr(node, 'name')} ${node.id} ${classOf(node)}`))) return true;
  return wrappers.slice(1).some((node) => (attr(node, 'aria-hidden') === 'true' && el.tabIndex < 0) || (isShown(node) && el.type !== 'file' && isOffScreen(node)));
}

function isTypable(el) {
  if (!isShown(el) || attr(el, 'aria-hidden') === 'true') return false;
  if (el.type === 'range' || attr(el, 'role') === 'spinbutton') return true;
  if (el.getAttribute('tabindex') === '-1' && !el.readOnly && (el.autocomplete === 'off' || !labelsFor(el).length)) return false;
  const box = el.getBoundingClientRect();
  const folded = el.closest('details:not([open])');
  const unseen = (node) => isClipped(node) || (isClear(node) && !node.getAnimations().length);
  return Boolean(folded) || (box.width > 2 && box.height > 2 && !isOffScreen(el) && !ownWrappers(el).some(unseen));
}

const dressingOf = (select) => [select.nextElementSibling, select.previousElementSibling].find((el) => el?.matches(DRESSING)) ??
  select.closest('.bootstrap-select, .choices');
// A select that a widget fills only as it is searched has to be worked through that widget.
const isHollow = (select) => select.options.length <= 1 && Boolean(dressingOf(select)?.querySelector('[role=combobox]'));

function isUsable(el, widget) {
  if (el.matches(':disabled') || nearest(el, hinted('ignore')) || nearest(parentOf(el), `${POPUP}, [role=search], search, [slot=search]`)) return false;
  const dressing = nearest(el, `${DRESSING}, .bootstrap-select, .choices`);
  if (dressing && widget !== 'select' && !(dressing.previousElementSibling?.localName === 'select' && isHollow(dressing.previousElementSibling))) return false;
  if (el.matches(CONTROL) && isTrap(el)) return false;
  if (widget === 'file') return ownWrappers(el).slice(0, 3).concat(parentOf(el), labelsFor(el)).some(isShown) && !(parentOf(el) === document.body && !isShown(el) && !labelsFor(el).length);
  if (widget === 'radio' || widget === 'checkbox') return isTickable(el);
  if (widget === 'select') return dressingOf(el) ? isShown(dressingOf(el)) && !isHollow(el) : isShown(el) && attr(el, 'aria-hidden') !== 'true';
  if (widget === 'combobox') return isShown(el) && attr(el, 'aria-hidden') !== 'true' && attr(el, 'aria-disabled') !== 'true';
  return widget === 'button' ? isShown(el) : isTypable(el) && !isTwin(el);
}

function isTickable(el) {
  if (el.localName !== 'input') return isShown(el) && attr(el, 'aria-disabled') !== 'true';
  const siblings = [...el.parentElement?.children ?? []].filter((other) => other !== el);
  if (nearest(parentOf(el), TICKABLE) || siblings.some((other) => other.matches(BUTTON) && isChoiceButton(other) && !labelsFor(el).length && !el.closest('label'))) return false;
  if ([el.previousElementSibling, el.nextElementSibling].some((other) => other?.matches(TICKABLE) && other.localName !== 'input') && (el.tabIndex < 0 || !isShown(el))) return false;
  return [el, el.closest('label'), ...labelsFor(el)].some((part) => part && isShown(part));
}

// The input in which a dropdown keeps its value.
function isTwin(el) {
  const before = el.previousElementSibling;
  return Boolean(before?.matches('[aria-haspopup=listbox], [role=combobox]')) && el.type === 'text' && !el.id && !el.placeholder && !attr(el, 'aria-label');
}

function findControls() {
  const controls = [];
  for (const el of page.elements) {
    const widget = widgetOf(el);
    if (widget && isUsable(el, widget)) controls.push({ widget, el, members: [el] });
  }
  return controls;
}
