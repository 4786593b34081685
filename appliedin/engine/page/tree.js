// The page as it is drawn: one walk through shadow roots and slots that notes every element's place
// and every visible piece of text. All other rules ask this survey instead of the DOM.

/** @type {Survey} */
export let page = emptySurvey(new Set());

export const UNREAD = new Set(['script', 'style', 'noscript', 'template', 'svg', 'head', 'datalist']);
export const LEAVES = new Set(['select', 'textarea', 'iframe', 'object', 'video']);
const OWN_LINE = new Set(['label', 'legend', 'button', 'input', 'select', 'textarea']);
const HIDING_CLASS = /(?:^|\s)(?:hidden|hide|ng-hide|d-none|is-hidden|u-hidden|iti__hide)(?:\s|$)/;
const SHOWING_CLASS =
  /:(?:block|flex|inline|grid|table)|(?:^|\s)(?:d-(?:sm|md|lg|xl)-|(?:show|open|active|visible)(?:\s|$))/;

export const attr = (el, name) => el.getAttribute(name) ?? '';
export const classOf = (el) => attr(el, 'class');
export const squeeze = (text) =>
  text
    .replace(/[\u200b\u00ad\ufeff\ue000-\uf8ff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toWellFormed();
export const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host ?? null;

export const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;
export const selectAll = (root, selector) => /** @type {El[]} */ ([...root.querySelectorAll(selector)]);
export const pathOf = (event) => /** @type {El[]} */ (event.composedPath());
export const languageOf = (el) => attr(nearest(el, '[lang]') ?? document.documentElement, 'lang');
export const isEditable = (el) => el.localName === 'input' && !el.readOnly && el.inputMode !== 'none';

/** @type {(el: El) => ShadowRoot | null} */
export let shadowOf = (el) => el.shadowRoot;

/** @param {Driver['shadowRootOf']} opener A driver's way into closed shadow roots. */
export function useShadowRoots(opener) {
  if (opener) shadowOf = (el) => el.shadowRoot ?? (el.localName.includes('-') ? opener(el) : null);
}

export function childrenOf(el) {
  const root = shadowOf(el);
  if (root) return [...root.childNodes];
  const slotted = el.localName === 'slot' ? el.assignedNodes() : [];
  return slotted.length ? slotted : [...el.childNodes];
}

// A page whose stylesheet failed to load still says in its class names what it meant to hide.
function hiddenByClass(el) {
  return HIDING_CLASS.test(classOf(el)) && !SHOWING_CLASS.test(classOf(el)) && !el.style?.display;
}

function isFolded(el, style) {
  return (
    style.overflowY !== 'visible' &&
    (style.height === '0px' || style.maxHeight === '0px') &&
    el !== document.body &&
    style.display !== 'inline'
  );
}

/** @returns {Survey} */
function emptySurvey(unfold) {
  const roots = typeof document === 'undefined' ? [] : [document];
  return { nodes: new Map(), elements: [], texts: [], roots, count: 0, line: 0, unfold, faces: new Set(), orphans: [] };
}

export function survey(unfold = new Set()) {
  page = emptySurvey(unfold);
  if (document.body) visit(document.body, false);
}

function visit(el, parentGone) {
  if (UNREAD.has(el.localName) || el.hasAttribute('data-appliedin-ui')) return;
  const style = parentGone ? null : getComputedStyle(el);
  const gone =
    !style || (!page.unfold.has(el) && (style.display === 'none' || hiddenByClass(el) || isFolded(el, style)));
  const node = { at: page.count++, end: 0, hidden: gone || style.visibility !== 'visible', gone };
  page.nodes.set(el, node);
  page.elements.push(el);
  const root = shadowOf(el);
  if (root) page.roots.push(root);
  const breaks =
    !gone && (OWN_LINE.has(el.localName) || el.localName.includes('-') || !/^(?:inline|contents)/.test(style.display));
  if (breaks) page.line++;
  if (el.localName === 'br' && !gone) addText(el, ' ');
  for (const child of LEAVES.has(el.localName) ? [] : childrenOf(el)) {
    if (isElement(child)) visit(child, gone);
    else if (child.nodeType === Node.TEXT_NODE && !node.hidden) addText(el, child.nodeValue ?? '');
  }
  if (breaks) page.line++;
  node.end = page.count++;
}

function addText(el, raw) {
  const last = page.texts.at(-1);
  if (raw.trim()) page.texts.push({ el, raw, text: squeeze(raw), at: page.count++, line: page.line });
  else if (last?.line === page.line) last.raw += ' ';
}

export const startOf = (el) => page.nodes.get(el)?.at ?? -1;
export const endOf = (el) => page.nodes.get(el)?.end ?? -1;
export const isShown = (el) => page.nodes.get(el)?.hidden === false;
export const holds = (outer, el) => startOf(outer) <= startOf(el) && endOf(el) <= endOf(outer);
export const all = (selector) => page.elements.filter((el) => el.matches(selector));

export function firstAfter(list, at, placeOf) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (placeOf(list[middle]) <= at) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function between(list, from, to, placeOf) {
  return list.slice(firstAfter(list, from, placeOf), firstAfter(list, to - 1, placeOf));
}

export function within(outer, selector) {
  return between(page.elements, startOf(outer), endOf(outer), startOf).filter((el) => el.matches(selector));
}

// The element and its ancestors, as far as `top` if one is given.
export function lineage(el, top = null) {
  const found = [];
  for (let node = el; node && node !== document.documentElement; node = parentOf(node)) {
    found.push(node);
    if (node === top) break;
  }
  return found;
}

export const nearest = (el, selector, top = null) => lineage(el, top).find((node) => node.matches(selector)) ?? null;
export const commonParent = (els) => lineage(els[0]).find((node) => els.every((el) => holds(node, el))) ?? document.body;

export function referenced(el, name) {
  const roots = [...new Set(lineage(el).map((node) => node.getRootNode()))];
  const find = (id) => roots.map((root) => root.getElementById?.(id)).find(Boolean);
  return attr(el, name).split(/\s+/).filter(Boolean).map(find).filter(Boolean);
}

export function isOffScreen(el) {
  const box = el.getBoundingClientRect();
  const scrolled = lineage(el).reduce((sum, node) => sum + node.scrollTop, scrollY);
  return box.right + scrollX < -50 || box.bottom + scrolled < -50 || box.left > innerWidth + 3000;
}

export function isClipped(el) {
  const style = getComputedStyle(el);
  const speck = style.overflow !== 'visible' && (parseFloat(style.width) <= 1 || parseFloat(style.height) <= 1);
  return speck || /^rect\([01]px,? [01]px/.test(style.clip) || /^inset\((?:50|100)%/.test(style.clipPath);
}

export const isClear = (el) => getComputedStyle(el).opacity === '0';
export const isSeen = (el) => isShown(el) && !isOffScreen(el) && !lineage(el).some((node) => isClear(node) || isClipped(node));
export const isScripted = () => [...document.scripts].some((script) => /^$|script|module/.test(script.type));

// A component that takes up room with nothing in it draws from a closed shadow root.
export const hasClosedRoot = () =>
  all(':defined').some(
    (el) => el.localName.includes('-') && !shadowOf(el) && !el.children.length && el.offsetHeight > 60,
  );
