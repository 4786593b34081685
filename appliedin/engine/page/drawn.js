// What is drawn at this moment, without a survey. Opening a widget is judged by what appears.
import { POPUP } from './selectors.js';
import { LEAVES, UNREAD, childrenOf, isElement, lineage, nearest, pageBody, shadowOf, squeeze } from './tree.js';

/** @param {El} el */
export const isDrawn = (el) => el.checkVisibility({ visibilityProperty: true });

/** @param {El} el */
export const ownText = (el) =>
  squeeze([...el.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.nodeValue : '')).join(''));

// The elements that show words of their own, in the order of the page.
/** @param {El} [top] @param {(el: El) => boolean} [skip] */
export function drawnWords(top = pageBody(), skip = (_) => false) {
  /** @type {El[]} */
  const found = [];
  /** @param {El} el */
  const walk = (el) => {
    if (UNREAD.has(el.localName) || LEAVES.has(el.localName) || skip(el)) return;
    const isBoxless = !el.checkVisibility();
    if (isBoxless && getComputedStyle(el).display !== 'contents') return;
    if (ownText(el) && (isBoxless || isDrawn(el))) found.push(el);
    for (const child of childrenOf(el)) if (isElement(child)) walk(child);
  };
  walk(top);
  return found;
}

/** @param {El[]} els */
export function sharedAncestor(els) {
  const chains = els.map((el) => new Set(lineage(el)));
  return lineage(els[0]).find((node) => chains.every((chain) => chain.has(node))) ?? pageBody();
}

/** @param {El} outer @param {El} el */
export const encloses = (outer, el) => lineage(el).includes(outer);

/** @param {El} el */
export function middleOf(el) {
  const { left, top, width, height } = el.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

// What a click on the middle of the element would land on.
/** @param {El} el */
export function topmostAt(el) {
  const { x, y } = middleOf(el);
  let hit = /** @type {El | null} */ (document.elementFromPoint(x, y));
  for (let inner = hit; inner;) {
    hit = inner;
    inner = /** @type {El | null} */ (shadowOf(hit)?.elementFromPoint(x, y) ?? null);
    if (inner === hit) break;
  }
  return hit;
}

/** @param {El} el */
export function bringIntoView(el) {
  const isCovered = () => !encloses(el, topmostAt(el) ?? pageBody());
  if (isCovered()) el.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  if (isCovered() && !nearest(el, POPUP)) el.scrollIntoView({ block: 'center', behavior: 'instant' });
  return !isCovered();
}

export function focused() {
  let el = document.activeElement;
  while (el?.shadowRoot?.activeElement) el = el.shadowRoot.activeElement;
  return /** @type {El} */ (el ?? pageBody());
}
