// Notices that say by their looks alone whether something went wrong or well, and boxes that ask whether to go on.
import { BUTTON, CONTROL, DIALOG, HEADING } from '../page/selectors.js';
import { nameOf, textIn } from '../page/text.js';
import { all, attr, classOf, holds, isSeen, isShown, lineage, nearest, pageBody, within } from '../page/tree.js';
import { WORDS } from '../words.js';

const FAILURE_CLASS = /(?:^|[\s_-])(?:errors?|danger|fail(?:ed|ure)?|negative|critical)(?:$|[\s_-])/i;
const SUCCESS_CLASS = /(?:^|[\s_-])(?:success(?:ful)?|confirmation|thanks?|thank-?you|sent-ok|positive)(?:$|[\s_-])/i;
const MAX_NOTICES = 20;
const MAX_NOTICE = 500;

// Red or green, for a colour that is plainly one of them. A pale wash counts only as a background.
/** @param {string} colour @param {number} least */
function hueOf(colour, least) {
  const [red, green, blue, alpha = 1] = (/^rgb/.test(colour) ? (colour.match(/[\d.]+/g) ?? []) : []).map(Number);
  if (!alpha) return '';
  if (red - Math.max(green, blue) >= least && Math.abs(green - blue) <= (red - green) / 2) return 'red';
  return green - red >= least && green - blue >= least / 4 ? 'green' : '';
}

/** @param {El} el */
export const isReddish = (el) => hueOf(getComputedStyle(el).color, 50) === 'red';

// A page in its brand's red has red headings and buttons, so colour counts only on what stands out from the text.
/** @param {El} el @param {Form | null} form */
function toneOf(el, form) {
  /** @param {El} node */
  const isNotice = (node) =>
    node !== pageBody() && !(form && holds(node, form.questions[0].el)) && textIn(node).length <= MAX_NOTICE;
  const nodes = lineage(el).slice(0, 5).filter(isNotice);
  const names = nodes.map((node) => `${classOf(node)} ${node.id} ${attr(node, 'data-type')}`);
  const named = names.find((name) => FAILURE_CLASS.test(name) || SUCCESS_CLASS.test(name));
  if (named) return FAILURE_CLASS.test(named) ? 'red' : 'green';
  if (nearest(el, `${HEADING}, header, footer, nav, a, label`)) return '';
  const inked = hueOf(getComputedStyle(el).color, 50);
  if (inked && inked !== hueOf(getComputedStyle(pageBody()).color, 50)) return inked;
  return (
    nodes
      .slice(0, 3)
      .map((node) => hueOf(getComputedStyle(node).backgroundColor, 12))
      .find(Boolean) ?? ''
  );
}

/**
 * Only what has come up since the baseline is looked at.
 * @param {View} view
 * @param {Baseline | null} before
 */
export function styledNotices({ lines, form }, before) {
  const seen = new Set(before?.lines);
  const toned = (before ? lines : [])
    .filter(({ el, text }) => !seen.has(text) && /\p{L}{2}/u.test(text) && !nearest(el, BUTTON) && isSeen(el))
    .slice(0, 10 * MAX_NOTICES)
    .map(({ el, text }) => ({ text: text.slice(0, MAX_NOTICE), tone: toneOf(el, form) }));
  /** @param {string} name */
  const texts = (name) =>
    toned
      .filter(({ tone }) => tone === name)
      .map(({ text }) => text)
      .slice(0, MAX_NOTICES);
  return { failures: texts('red'), successes: texts('green') };
}

// The yes of an open box that has a yes and a no, and asks nothing else.
/** @param {View} view */
export function confirmingButton({ dialogs }) {
  const boxes = all(DIALOG).filter(
    (box) => isSeen(box) && !within(box, CONTROL).some(isShown) && !dialogs.some((dialog) => holds(dialog, box)),
  );
  for (const box of boxes) {
    const buttons = within(box, BUTTON).filter((el) => isShown(el) && nameOf(el));
    /** @param {El} el @param {string} kinds */
    const says = (el, kinds) => kinds.split(' ').some((kind) => WORDS[kind].test(nameOf(el)));
    /** @param {El} el */
    const isYes = (el) => says(el, 'submit verify okay next') || WORDS.yes.test(nameOf(el).split(/[ ,]/)[0]);
    /** @param {El} el */
    const isNo = (el) => says(el, 'backwards') || WORDS.no.test(nameOf(el).split(/[ ,]/)[0]);
    const yes = buttons.filter((el) => isYes(el) && !isNo(el) && !says(el, 'sideways'));
    const asks = buttons.some((el) => isNo(el) && !says(el, 'dismiss'));
    if (yes.length === 1 && asks && !WORDS.statement.test(textIn(box).replace(/confirm/gi, ''))) return yes[0];
  }
  return null;
}
