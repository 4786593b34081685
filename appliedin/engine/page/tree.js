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

/** @param {Element} el @param {string} name */
export const attr = (el, name) => el.getAttribute(name) ?? '';
/** @param {Element} el */
export const classOf = (el) => attr(el, 'class');
/** @param {string} text */
export const squeeze = (text) =>
  text
    .replace(/[\u200b\u00ad\ufeff\ue000-\uf8ff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toWellFormed();
/** @param {El} node */
export const parentOf = (node) =>
  /** @type {El} */ (
    node.assignedSlot ?? node.parentElement ?? /** @type {ShadowRoot} */ (node.parentNode)?.host ?? null
  );

export const pageBody = () => /** @type {El} */ (document.body);
/** @param {Node} node @returns {node is El} */
export const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;
/** @param {ParentNode} root @param {string} selector */
export const selectAll = (root, selector) => /** @type {El[]} */ ([...root.querySelectorAll(selector)]);
/** @param {Event} event */
export const pathOf = (event) => /** @type {El[]} */ (event.composedPath());
/** @param {El} el */
export const languageOf = (el) => attr(nearest(el, '[lang]') ?? document.documentElement, 'lang');
/** @param {El} el */
export const isEditable = (el) => el.localName === 'input' && !el.readOnly && el.inputMode !== 'none';

/** @type {(el: El) => ShadowRoot | null} */
export let shadowOf = (el) => el.shadowRoot;

/** @param {Driver['shadowRootOf']} opener A driver's way into closed shadow roots. */
export function useShadowRoots(opener) {
  if (opener) shadowOf = (el) => el.shadowRoot ?? (el.localName.includes('-') ? opener(el) : null);
}

/** @param {El} el */
export function childrenOf(el) {
  const root = shadowOf(el);
  if (root) return [...root.childNodes];
  const slotted = el.localName === 'slot' ? el.assignedNodes() : [];
  // Components that imitate slots replace `childNodes` with a list that leaves out what they draw.
  return slotted.length ? slotted : [...Reflect.get(Node.prototype, 'childNodes', el)];
}

// A page whose stylesheet failed to load still says in its class names what it meant to hide.
/** @param {El} el */
function hiddenByClass(el) {
  return HIDING_CLASS.test(classOf(el)) && !SHOWING_CLASS.test(classOf(el)) && !el.style?.display;
}

/** @param {El} el @param {CSSStyleDeclaration} style */
function isFolded(el, style) {
  return (
    style.overflowY !== 'visible' &&
    (style.height === '0px' || style.maxHeight === '0px') &&
    el !== pageBody() &&
    style.display !== 'inline'
  );
}

/** @param {Set<Element>} unfold @returns {Survey} */
function emptySurvey(unfold) {
  const roots = typeof document === 'undefined' ? [] : [document];
  return { nodes: new Map(), elements: [], texts: [], roots, count: 0, line: 0, unfold, faces: new Set(), orphans: [] };
}

/** @param {Set<Element>} [unfold] */
export function survey(unfold = new Set()) {
  page = emptySurvey(unfold);
  if (pageBody()) visit(pageBody(), false);
}

/** @param {El} el @param {boolean} parentGone */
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
  if (el.localName === 'br' && !gone) addText(el, el, ' ');
  for (const child of LEAVES.has(el.localName) ? [] : childrenOf(el)) {
    if (isElement(child)) visit(child, gone);
    else if (child.nodeType === Node.TEXT_NODE && !node.hidden) addText(el, child, child.nodeValue ?? '');
  }
  if (breaks) page.line++;
  node.end = page.count++;
}

/** @param {El} el @param {Node} node @param {string} raw */
function addText(el, node, raw) {
  const last = page.texts.at(-1);
  if (raw.trim()) page.texts.push({ el, node, raw, text: squeeze(raw), at: page.count++, line: page.line });
  else if (last?.line === page.line) last.raw += ' ';
}

/** @param {Piece} piece Where its words are drawn. */
export function rectOf(piece) {
  if (piece.rect) return piece.rect;
  const range = document.createRange();
  range.selectNodeContents(piece.node);
  return (piece.rect = range.getBoundingClientRect());
}

/** @param {El} el */
export const startOf = (el) => page.nodes.get(el)?.at ?? -1;
/** @param {El} el */
export const endOf = (el) => page.nodes.get(el)?.end ?? -1;
/** @param {El} el */
export const isShown = (el) => page.nodes.get(el)?.hidden === false;
/** @param {El} outer @param {El} el */
export const holds = (outer, el) => startOf(outer) <= startOf(el) && endOf(el) <= endOf(outer);
/** @param {string} selector */
export const all = (selector) => page.elements.filter((el) => el.matches(selector));

/**
 * @template T
 * @param {T[]} list
 * @param {number} at
 * @param {(item: T) => number} placeOf
 */
export function firstAfter(list, at, placeOf) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (placeOf(list[middle]) <= at) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @template T
 * @param {T[]} list
 * @param {number} from
 * @param {number} to
 * @param {(item: T) => number} placeOf
 */
export function between(list, from, to, placeOf) {
  return list.slice(firstAfter(list, from, placeOf), firstAfter(list, to - 1, placeOf));
}

/** @param {El} outer @param {string} selector */
export function within(outer, selector) {
  return between(page.elements, startOf(outer), endOf(outer), startOf).filter((el) => el.matches(selector));
}

// The element and its ancestors, as far as `top` if one is given.
/** @param {El} el @param {El | null} [top] */
export function lineage(el, top = null) {
  const found = [];
  for (let node = el; node && node !== document.documentElement; node = parentOf(node)) {
    found.push(node);
    if (node === top) break;
  }
  return found;
}

/** @param {El} el @param {string} selector @param {El | null} [top] */
export const nearest = (el, selector, top = null) => lineage(el, top).find((node) => node.matches(selector)) ?? null;
/** @param {El[]} els */
export const commonParent = (els) => lineage(els[0]).find((node) => els.every((el) => holds(node, el))) ?? pageBody();

/** @param {El} el @param {string} name */
export function referenced(el, name) {
  const roots = [...new Set(lineage(el).map((node) => node.getRootNode()))];
  /** @param {string} id */
  const find = (id) => roots.map((root) => /** @type {El | null} */ (root.getElementById?.(id))).find(Boolean);
  return attr(el, name).split(/\s+/).filter(Boolean).map(find).filter(Boolean);
}

/** @param {El} el */
export function isOffScreen(el) {
  const box = el.getBoundingClientRect();
  const scrolled = lineage(el).reduce((sum, node) => sum + node.scrollTop, scrollY);
  return box.right + scrollX < -50 || box.bottom + scrolled < -50 || box.left > innerWidth + 3000;
}

/** @param {El} el */
export function isClipped(el) {
  const style = getComputedStyle(el);
  const speck = style.overflow !== 'visible' && (parseFloat(style.width) <= 1 || parseFloat(style.height) <= 1);
  return speck || /^rect\([01]px,? [01]px/.test(style.clip) || /^inset\((?:50|100)%/.test(style.clipPath);
}

/** @param {El} el */
export const isClear = (el) => getComputedStyle(el).opacity === '0';
/** @param {El} el */
export const isSeen = (el) =>
  isShown(el) && !isOffScreen(el) && !lineage(el).some((node) => isClear(node) || isClipped(node));
export const isScripted = () => [...document.scripts].some((script) => /^$|script|module/.test(script.type));

// A component that takes up room with nothing in it draws from a closed shadow root.
export const hasClosedRoot = () =>
  all(':defined').some(
    (el) => el.localName.includes('-') && !shadowOf(el) && !el.children.length && el.offsetHeight > 60,
  );
