// Opening and closing lists, and finding the options that they show.
import { fire, pressKey, tap } from '../driver/synthetic.js';
import { drawnWords, encloses, focused, isDrawn, sharedAncestor } from '../page/drawn.js';
import { CONTROL, DIALOG, OPTION, TICKABLE } from '../page/selectors.js';
import { STATUS, isErrorText, liveText } from '../page/text.js';
import {
  attr,
  isClipped,
  isOffScreen,
  lineage,
  nearest,
  page,
  pageBody,
  parentOf,
  referenced,
  selectAll,
  squeeze,
} from '../page/tree.js';
import { REACTION_MS, breath, quiet, reacting, skipTransitions, until, watchReplies } from '../page/waiting.js';
import { bareMenu } from '../read/bare.js';
import { suggestionBox } from '../read/controls.js';
import { hinted } from '../read/hints.js';
import { chipsOf, isPrompt } from '../read/values.js';
import { WORDS } from '../words.js';
import { blur, clickOn, hands, isRemover, reach } from './hands.js';
import { searchesOnEnter } from './picking.js';

const HYDRATION_MS = 5000;
export const LOADING_MS = 4000;
const PROMPT_MS = 2000;
const MAX_SCROLLS = 400;
let anyListOpened = false;
/** @type {WeakMap<El, El>} */
const lastOwner = new WeakMap();
/** @type {WeakMap<El, string>} */
const lastText = new WeakMap();

/** @param {El} option @param {Question} question */
function noteOwner(option, question) {
  lastOwner.set(option, question.el);
  lastText.set(option, option.textContent);
}

/** @param {El} option */
export const optionText = (option) => liveText(option) || squeeze(attr(option, 'aria-label') || attr(option, 'label'));
/** @param {{el: El}} part */
const ownersOf = ({ el }) => [el, nearest(parentOf(el) ?? el, '[role=combobox]')].filter(Boolean);
/** @param {El} el */
const menuNamedBy = (el) =>
  [el.nextElementSibling].filter(
    (next) => el.id && next?.matches('[role=menu], [role=listbox]') && attr(next, 'aria-labelledby') === el.id,
  );
// Lists may all bear one id, and then it leads to whichever is drawn first.
/** @param {El} list @param {El} el */
function isAnothers(list, el) {
  const owner = list.parentElement?.closest('[role=combobox]');
  return Boolean(owner) && !lineage(el).some((node) => node === owner) && !encloses(el, list);
}
/** @param {{el: El}} question @returns {El[]} */
export const popupsOf = (question) =>
  [
    ...new Set(
      ownersOf(question).flatMap((el) => [
        ...referenced(el, 'aria-controls'),
        ...referenced(el, 'aria-owns'),
        ...menuNamedBy(el),
        ...[bareMenu(el)].filter(Boolean),
      ]),
    ),
  ].filter((list) => !isAnothers(list, question.el));
/** @param {Question} question */
export const isExpanded = (question) => ownersOf(question).some((el) => attr(el, 'aria-expanded') === 'true');

/** @param {El} option */
export function isRealOption(option) {
  const text = optionText(option);
  const isNotice =
    isPrompt(text) || WORDS.nothingFound.test(text) || (WORDS.loading.test(text) && /(?:…|\.)$|^\S+$/.test(text));
  return attr(option, 'aria-disabled') !== 'true' && !isNotice;
}

// Some lists keep a sizeless copy of a few options for screen readers.
/** @param {El} option */
export const isForSpeech = (option) => option.parentElement?.style.width === '0px';

function drawnOptions() {
  const selector = `${OPTION}, ${hinted('option')}, [class*="__option"], [class*="item-option"], [id^="react-select"][id*="-option-"], .ui-menu-item, .pac-item, .tt-suggestion`;
  const found = page.roots
    .flatMap((root) => selectAll(root, selector))
    .filter(
      (el) => isDrawn(el) && !isForSpeech(el) && !el.closest(hinted('chosen')) && !el.querySelector(hinted('chosen')),
    );
  const set = new Set(found);
  return found.filter(
    (el) =>
      !lineage(parentOf(el))
        .slice(0, 3)
        .some((node) => set.has(node)),
  );
}

// Suggestions with no roles at all: the innermost run of like items in the list beside the input.
/** @param {El} list */
function bareOptions(list) {
  let node = list;
  /** @param {El} el */
  const drawn = (el) =>
    [...el.children].filter(
      (child) => isDrawn(child) && liveText(child) && !child.matches('b, strong, em, mark, span'),
    );
  while (drawn(node).length === 1 && drawn(drawn(node)[0]).length) [node] = drawn(node);
  return drawn(node);
}

// With no roles and no known markup, the options are the run of like things that opening brought up.
/** @param {Question} question */
function appearedOptions(question) {
  const { wordsBefore, el, box } = question;
  if (!wordsBefore) return [];
  /** @param {El} node */
  const floats = (node) => /absolute|fixed/.test(getComputedStyle(node).position) && !(box && encloses(node, box));
  /** @param {El} node */
  const holdsList = (node) => selectAll(node, 'div, ul').some((inner) => inner.children.length && floats(inner));
  /** @param {El} node */
  const isOwn = (node) =>
    node === el || (page.faces.has(node) && !node.querySelector('ul, [class*="menu"]') && !holdsList(node));
  const fresh = drawnWords(pageBody(), isOwn).filter(
    (node) => !wordsBefore.has(node) && !nearest(node, `${STATUS}, [aria-live], [role=tooltip]`) && !isErrorText(node),
  );
  // A widget may measure what is typed in a copy that it keeps out of sight.
  /** @param {El | undefined} layer */
  const isInSight = (layer) => layer && !isOffScreen(layer) && !(isClipped(layer) && !layer.offsetWidth);
  const [pane, words] =
    [...Map.groupBy(fresh, (node) => lineage(node).findLast(floats))]
      .filter(([layer]) => isInSight(layer))
      .sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  if (!pane || !words) return [];
  // A sheet of choices has a title and buttons too.
  const ticks = new Set(
    words.map((node) => nearest(node, `${TICKABLE}, label:has([type=radio], [type=checkbox])`, pane)).filter(Boolean),
  );
  if (ticks.size > 1) return [...ticks];
  const list = sharedAncestor(words);
  const items = new Set(words.map((node) => lineage(node, list).at(-2) ?? node));
  // A lone option may be split into the words that match the search and the rest.
  if (
    [...items].every((item) => item === list || getComputedStyle(item).display === 'inline') &&
    !list.querySelector('br')
  )
    return [list];
  return [...items].filter(
    (item) => !item.querySelector(CONTROL) || item.querySelector('[type=checkbox], [type=radio]'),
  );
}

/** @param {Question} question */
export function noteDrawn(question) {
  question.drawnBefore = new Set(drawnOptions());
  question.wordsBefore = new Set(drawnWords().filter((el) => lastOwner.get(el) !== question.el));
}

/** @param {Question} question */
export function shownOptions(question) {
  // Another question's list may still be fading out.
  const isStale = (/** @type {El} */ option) =>
    question.drawnBefore?.has(option) &&
    lastOwner.get(option) !== question.el &&
    lastText.get(option) === option.textContent;
  const drawn = drawnOptions().filter((option) => !isStale(option));
  const areas = [...popupsOf(question), question.box];
  const own = drawn.filter((option) => lineage(option).some((node) => areas.includes(node)));
  for (const option of own) noteOwner(option, question);
  if (own.length) return own;
  // A list that is still fading out was drawn before, and is this question's all the same.
  const fresh = drawn.filter((option) => !question.drawnBefore?.has(option) || lastOwner.get(option) === question.el);
  const [beside] = [...popupsOf(question), suggestionBox(question.el)].filter(
    (list) => list && isDrawn(list) && list.offsetWidth > 0 && !chipsOf(question).some((chip) => list.contains(chip)),
  );
  const found = fresh.length ? fresh : beside ? bareOptions(beside) : appearedOptions(question);
  for (const option of found) for (const el of fresh.length ? [option] : drawnWords(option)) noteOwner(el, question);
  return found;
}

/** @param {Question} question */
export const offered = (question) => shownOptions(question).filter(isRealOption);

/** @param {Question} question @param {RegExp} words */
export function listSays(question, words) {
  const areas = [...popupsOf(question), question.box]
    .filter(Boolean)
    .filter((area) => area.isConnected && isDrawn(area));
  return areas.some((area) => area.innerText.split('\n').some((line) => line.length < 60 && words.test(line)));
}

// Such a prompt shows nothing until the server has answered.
/** @param {El} el @param {() => boolean} isOpen */
async function openWithEnter(el, isOpen) {
  if (!reach(el)) return;
  const replies = watchReplies();
  await hands.press(el, 'Enter');
  await until(() => isOpen() || replies.hasAny(), PROMPT_MS);
  replies.stop();
}

/** @param {Question} question */
async function tryOpening(question) {
  const { el, box } = question;
  const isOpen = () => isExpanded(question) || shownOptions(question).length > 0;
  const wasOpen = isOpen();
  const toggle = (box ? selectAll(box, 'button, [aria-haspopup]') : []).find(
    (button) => button !== el && !liveText(button) && !isRemover(button) && isDrawn(button),
  );
  const click = () => clickOn(el, box);
  const moves = [
    click,
    ...(el.matches('input, [role=combobox]') ? [async () => reach(el) && pressKey(el, 'ArrowDown')] : []),
    ...(toggle ? [() => hands.click(toggle)] : []),
    ...(searchesOnEnter(question) && !el.value ? [() => openWithEnter(el, isOpen)] : []),
    // The list had never shut, so the first click shut it.
    ...(wasOpen ? [click] : []),
  ];
  if (wasOpen && attr(el, 'aria-expanded') !== 'false') return true;
  const hasOpened = () => isOpen() && !(wasOpen && attr(el, 'aria-expanded') === 'false');
  // A second move would shut a list that is on its way.
  for (const move of moves) if (await reacting(move, hasOpened, el.localName !== 'input')) return true;
  return isOpen();
}

// A list drawn by the server is dead until the page's script takes it over.
/** @param {Question} question @param {boolean} [patient] */
export async function openList(question, patient = true) {
  if (!isExpanded(question)) noteDrawn(question);
  for (;;) {
    if (await tryOpening(question)) return (anyListOpened = true);
    const loaded =
      /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType('navigation')[0])
        ?.loadEventEnd || performance.now();
    if (
      !patient ||
      anyListOpened ||
      !question.el.isConnected ||
      performance.now() > Math.min(loaded + HYDRATION_MS, 6 * HYDRATION_MS)
    )
      return false;
    blur(question.el);
  }
}

/** @param {Question} question @param {number} patienceMs */
export async function awaitOptions(question, patienceMs) {
  await until(() => offered(question).length, patienceMs);
  await until(() => offered(question).length || !listSays(question, WORDS.loading), patienceMs ? LOADING_MS : 0);
}

/** @param {El} el */
const isOverlay = (el) => el.matches(DIALOG) || getComputedStyle(el).position === 'fixed';

// A list that says it has shut may still be fading out.
/** @param {Question} question */
export const isShut = (question) =>
  !question.el.isConnected ||
  (!isExpanded(question) &&
    (ownersOf(question).some((el) => attr(el, 'aria-expanded') === 'false') || !shownOptions(question).length));

/**
 * @param {Question} question
 * @param {boolean} [isUnanswered] Some lists take the highlighted option on losing the focus, so Escape comes first.
 */
export async function closeList(question, isUnanswered = false) {
  const { el } = question;
  const backdrop = () => selectAll(document, '[class*="ackdrop"]').findLast((one) => isDrawn(one) && !one.contains(el));
  const inList = () => (focused() === pageBody() ? el : focused());
  const escape = () => pressKey(inList(), 'Escape');
  const away = () => tap(backdrop() ?? parentOf(question.box ?? el));
  // Escape could shut the dialog that the whole form stands in.
  const moves = [() => blur(el), ...(nearest(el, DIALOG) ? [away, escape] : [escape, away])];
  if (isUnanswered && isExpanded(question) && !lineage(el).some(isOverlay)) {
    escape();
    await breath();
  }
  for (const move of [...moves, ...(bareMenu(el) || question.improvised ? [() => tap(el)] : [])]) {
    move();
    if (await until(() => isShut(question), move === moves[0] && el.localName !== 'input' ? 0 : REACTION_MS)) break;
  }
  blur(el);
  skipTransitions();
}

// The scrolling part of a long list that draws only the rows in view.
/** @param {Question} question */
export function windowedPane(question) {
  const shown = shownOptions(question);
  const pane = (shown.length ? lineage(shown[0]) : [])
    .slice(1, 6)
    .find((node) => node.scrollHeight > node.clientHeight + 5 && getComputedStyle(node).overflowY !== 'visible');
  return pane && shown.reduce((sum, option) => sum + option.offsetHeight, 0) < pane.scrollHeight * 0.7 ? pane : null;
}

// Calls `visit` on each screenful of options until it returns true.
/** @param {Question} question @param {(options: El[]) => boolean} visit */
export async function scrollThrough(question, visit) {
  const pane = windowedPane(question);
  if (visit(offered(question)) || !pane) return;
  for (let step = 0; step < MAX_SCROLLS && step * pane.clientHeight < pane.scrollHeight; step += 1) {
    pane.scrollTop = step * pane.clientHeight;
    fire(pane, 'scroll');
    await quiet(10, 100);
    if (visit(offered(question))) return;
  }
}
