// The button that takes a form onwards, and the links that lead to a form.
import { BUTTON, CONTROL, HEADING } from '../page/selectors.js';
import { isAside, nameOf, piecesIn, textIn } from '../page/text.js';
import {
  all,
  attr,
  classOf,
  holds,
  isShown,
  lineage,
  nearest,
  pageBody,
  startOf,
  survey,
  within,
} from '../page/tree.js';
import { WORDS } from '../words.js';
import { postsNobody } from './bare.js';
import { refOf } from './describe.js';
import { isLinkToApply } from './elsewhere.js';
import { findForms, formOf } from './forms.js';
import { lastOf } from './groups.js';

const MAX_CONTROLS = 40;
const PRESSABLE = `${BUTTON}, a, [role=tab], [role=link]`;
const SOCIAL_HOST = /(?:^|\.)(?:linkedin|indeed|facebook|twitter|x|xing|glassdoor)\.[a-z.]+$/;
export const pressable = new Map();

/** @param {El} el */
export const submitsForm = (el) => Boolean(el.form) && (el.type === 'submit' || el.type === 'image');
/** @param {El} el */
export const leavesPage = (el) =>
  el.localName === 'a' && /^https?:/.test(el.href) && el.href.split('#')[0] !== location.href.split('#')[0];

/** @param {El} el @param {Control['role']} role */
export function controlOf(el, role) {
  pressable.set(refOf(el), el);
  return {
    ref: refOf(el),
    text: nameOf(el).slice(0, 120),
    role,
    posts: postsNobody(el),
    disabled: el.matches(':disabled, [aria-disabled=true]'),
  };
}

/** @param {El[]} dialogs */
export function visibleButtons(dialogs) {
  const found = all(PRESSABLE).filter(
    (el) => isShown(el) && !isAside(el) && !dialogs.some((dialog) => holds(dialog, el)),
  );
  return found.filter((el) => nameOf(el) && nameOf(el).length < 80 && !within(el, BUTTON).some(isShown));
}

/** @param {El} el @param {Form} form */
function forwardScore(el, form) {
  const name = nameOf(el);
  if (
    WORDS.sideways.test(name) ||
    WORDS.backwards.test(name) ||
    WORDS.add.test(name) ||
    leavesPage(el) ||
    attr(el, 'role') === 'tab'
  )
    return 0;
  const owner = formOf(el);
  const isOwn = owner === form.owner;
  if (owner && !isOwn && owner.querySelector(CONTROL) && form.owner !== pageBody()) return 0;
  if (form.questions.some((question) => question.members.includes(el))) return 0;
  const worded = [WORDS.submit, WORDS.next, WORDS.apply, WORDS.verify].some((words) => words.test(name));
  const declared =
    isOwn && submitsForm(el) && (el.hasAttribute('type') || within(owner, BUTTON).filter(isShown).at(-1) === el);
  const isBelow = startOf(el) > lastOf(form.questions.findLast((question) => question.required) ?? form.questions[0]);
  if (
    !(worded || declared) ||
    (!isBelow && !isOwn && WORDS.apply.test(name)) ||
    (owner && !isOwn && WORDS.subscribe.test(textIn(owner)))
  )
    return 0;
  const distance = lineage(form.root).findIndex((node) => holds(node, el));
  return (
    20 +
    8 * Number(isBelow) +
    4 * Number(worded) +
    3 * Number(isOwn) +
    2 * Number(declared) +
    Number(WORDS.next.test(name)) -
    Math.min(distance, 5) -
    3 * Number(el.localName === 'a') -
    1.5 * Number(el.matches(':disabled'))
  );
}

/** @param {Form} form @param {El[]} buttons */
export function forwardOf(form, buttons) {
  const scored = buttons.map((el) => ({ el, score: forwardScore(el, form) })).filter(({ score }) => score > 0);
  return scored.sort((a, b) => b.score - a.score)[0]?.el ?? null;
}

// For a form with no button that says it goes on: a styled box that does, or else its one last button.
/** @param {Form} form @param {El[]} buttons */
export function unusualForward(form, buttons) {
  /** @param {El} el */
  const looksPressable = (el) =>
    el.onclick || /\b(?:btn|button)\b/.test(classOf(el)) || getComputedStyle(el).cursor === 'pointer';
  /** @param {El} el */
  const isLast = (el) => startOf(el) > lastOf(form.questions[form.questions.length - 1]);
  const boxes = all('div, span').filter(
    (el) => isLast(el) && piecesIn(el).length === 1 && textIn(el).length < 40 && !el.querySelector(PRESSABLE),
  );
  const styled = forwardOf(
    form,
    boxes.filter((el) => !nearest(el, `${PRESSABLE}, label`) && looksPressable(el)),
  );
  /** @param {El} el */
  const ownsNothing = (el) =>
    WORDS.okay.test(nameOf(el)) ||
    !form.questions.some(({ box, widget }) => widget !== 'text' && box && holds(box, el));
  /** @param {El} el */
  const isOther = (el) => ['sideways', 'backwards', 'add', 'remove'].some((kind) => WORDS[kind].test(nameOf(el)));
  const last = buttons.filter(
    (el) => el.matches(BUTTON) && holds(form.root, el) && isLast(el) && ownsNothing(el) && !isOther(el),
  );
  return styled ?? (last.length === 1 && (form.strong || WORDS.okay.test(nameOf(last[0]))) ? last[0] : null);
}

/** @param {El} el @param {boolean} hasMore @returns {Control['role']} */
export function forwardRole(el, hasMore) {
  const name = nameOf(el);
  const goesOn = WORDS.okay.test(name) || (WORDS.next.test(name) && !/submit|send/i.test(name));
  return goesOn || (hasMore && !WORDS.application.test(name) && !WORDS.apply.test(name)) ? 'next' : 'submit';
}

// A page that asks nothing more, and only waits to be sent or passed.
/** @param {El[]} buttons */
export function reviewButton(buttons) {
  const isReview = all(`${HEADING}, legend, [aria-current=step]`).some(
    (el) => isShown(el) && WORDS.reviewing.test(textIn(el)) && textIn(el).length < 60,
  );
  return (
    buttons.findLast((el) => {
      const name = nameOf(el);
      if (
        el.localName === 'a' ||
        WORDS.sideways.test(name) ||
        nearest(el, 'nav, header') ||
        (formOf(el)?.querySelector(CONTROL) && within(formOf(el) ?? el, CONTROL).some(isShown))
      )
        return false;
      const isPlain =
        WORDS.sendsAll.test(name) || WORDS.application.test(name) || (WORDS.sends.test(name) && submitsForm(el));
      const sends = WORDS.submit.test(name) && (isReview || isPlain);
      return sends || (isReview && (WORDS.next.test(name) || (WORDS.apply.test(name) && submitsForm(el))));
    }) ?? null
  );
}

// Pressing these sends nothing: links, and buttons that submit no form with anything in it.
/** @param {El} el @param {El | null} forward */
function isHarmless(el, forward) {
  if (el === forward || el.matches(':disabled')) return false;
  if (el.localName === 'a' && el.href)
    return /^(?:https?|javascript):/.test(el.href) && !SOCIAL_HOST.test(el.hostname) && !el.hasAttribute('download');
  return submitsForm(el)
    ? el.form?.method === 'get' && !el.form.querySelector(CONTROL)
    : !WORDS.submit.test(nameOf(el));
}

/** @param {El} el */
const looksLikeButton = (el) => el.matches(BUTTON) || /btn|button/.test(classOf(el));

// A link to the posting's own /apply leads to its form, whatever it says.
/** @param {El} el */
const isOwnApplyLink = (el) =>
  leavesPage(el) &&
  el.hostname === location.hostname &&
  el.pathname.replace(/\/$/, '') === `${location.pathname.replace(/\/$/, '')}/apply`;

// The button on the screen before the first question. A plain link that says Start is as likely to sell something.
/** @param {El} el */
const isStart = (el) =>
  WORDS.start.test(nameOf(el)) &&
  (!leavesPage(el) || (el.hostname === location.hostname && looksLikeButton(el) && !WORDS.next.test(nameOf(el)))) &&
  !nearest(el, 'nav, header, footer, [class*="carousel"], [class*="pagina"]');

/** @param {El[]} buttons @param {El | null} forward @param {boolean} isFormless */
export function waysIn(buttons, forward, isFormless) {
  /** @param {El} el */
  const isWay = (el) =>
    (WORDS.apply.test(nameOf(el)) ||
      (isFormless && (isLinkToApply(el) || isOwnApplyLink(el) || isStart(el))) ||
      (leavesPage(el) && /^submit .*application/i.test(nameOf(el))) ||
      /^continue (?:as|without)/i.test(nameOf(el))) &&
    !WORDS.sideways.test(nameOf(el)) &&
    !WORDS.parser.test(nameOf(el)) &&
    attr(el, 'aria-selected') !== 'true';
  const found = buttons.filter((el) => isWay(el) && (isHarmless(el, forward) || postsNobody(el)));
  /** @param {El} el */
  const isBelowHere = (el) =>
    leavesPage(el) &&
    el.pathname.startsWith(location.pathname.replace(/\/?$/, '/')) &&
    /appl|bewerb|new$/i.test(el.pathname.slice(location.pathname.length));
  /** @param {El} el */
  const rank = (el) =>
    4 * Number(WORDS.manually.test(nameOf(el))) -
    2 * Number(isStart(el)) +
    2 * Number(isBelowHere(el)) -
    Number(Boolean(nearest(el, 'nav, footer, header, aside')));
  // On a list of jobs every Apply leads somewhere else, and taking one would be a guess.
  /** @param {El} el */
  const isOneOfMany = (el) =>
    leavesPage(el) &&
    new Set(
      found
        .filter((other) => leavesPage(other) && nameOf(other) === nameOf(el) && rank(other) >= rank(el))
        .map((other) => other.pathname + (/id=[^&]*/i.exec(other.search)?.[0] ?? '')),
    ).size > 1;
  return found.filter((el) => !isOneOfMany(el)).sort((a, b) => rank(b) - rank(a));
}

// What a model may choose among when the rules find no way in.
export function otherControls() {
  survey();
  const { dialogs, forms } = findForms();
  const buttons = visibleButtons(dialogs);
  const forward = forms.length ? forwardOf(forms[0], buttons) : null;
  const found = buttons.filter((el) => isHarmless(el, forward) && !WORDS.sideways.test(nameOf(el)));
  /** @param {El} el */
  const isMargin = (el) => Number(Boolean(nearest(el, 'nav, footer, header')));
  return found
    .sort((a, b) => isMargin(a) - isMargin(b))
    .slice(0, MAX_CONTROLS)
    .map((el) => controlOf(el, 'other'));
}
