// Tells the application from the search box, the newsletter, the cookie dialog and the sign-in.
import { BUTTON, CONTROL, DIALOG, HEADING } from '../page/selectors.js';
import { joined, nameOf, piecesBetween, textIn } from '../page/text.js';
import {
  all,
  attr,
  classOf,
  commonParent,
  holds,
  isScripted,
  isShown,
  lineage,
  nearest,
  page,
  pageBody,
  parentOf,
  startOf,
  within,
} from '../page/tree.js';
import { WORDS } from '../words.js';
import { labelsFor } from './controls.js';
import { requiredByConvention } from './conventions.js';
import { findQuestions, firstOf } from './groups.js';
import { findCaption } from './labels.js';
import { dealCaptions } from './pairs.js';
import { isRequired } from './required.js';
import { captionBeforeUpload, isParser, wasRequired } from './uploads.js';

const COOKIE_NAME = /cookie|onetrust|cookiebot|usercentrics|didomi|truste|osano|\bcmp\b|consent-(?:manager|banner)/i;

export function cookieDialogs() {
  /** @param {El} el */
  const isNamed = (el) =>
    COOKIE_NAME.test(
      `${el.id} ${classOf(el)} ${attr(el, 'aria-label')} ${attr(el, 'data-ui')} ${attr(el, 'data-controller')}`,
    );
  /** @param {El} el */
  const isFloating = (el) =>
    el.matches(DIALOG) ||
    (el.matches('div, section, aside') && lineage(el).length < 5 && getComputedStyle(el).position === 'fixed');
  /** @param {El} el */
  const asksMore = (el) =>
    within(el, CONTROL).some(
      (input) => !['checkbox', 'radio', 'search'].includes(input.type) && isShown(input) && !/search/i.test(input.id),
    );
  const found = page.elements.filter(
    (el) =>
      el !== pageBody() &&
      isShown(el) &&
      !el.matches(`${BUTTON}, a, label, input`) &&
      (isNamed(el) || isFloating(el)) &&
      WORDS.cookies.test(textIn(el).slice(0, 1500)) &&
      !asksMore(el) &&
      !el.closest('form:has(input[type=email], input[type=file], textarea)') &&
      !el.querySelector('main, h1:not(dialog h1, [role=dialog] h1)'),
  );
  return found.filter((el) => !found.some((other) => other !== el && holds(other, el)));
}

/** @param {El} el */
export const formOf = (el) => el.form ?? nearest(el, 'form');

/** @param {Question} question */
function clusterOf(question) {
  const form = formOf(question.el);
  if (form) return nearest(question.el, 'nav, [role=banner], [role=contentinfo]', form) ?? form;
  return (
    nearest(
      question.el,
      'nav, footer, aside, header, [role=banner], [role=contentinfo], [class*="newsletter"], [id*="newsletter"]',
    ) ?? pageBody()
  );
}

/** @param {El} owner @param {Question[]} questions @returns {Form} */
function judge(owner, questions) {
  const root = owner === pageBody() ? commonParent(questions.map(({ box, core }) => parentOf(box ?? core))) : owner;
  const form = { owner, root, questions, buttons: within(root, BUTTON).filter(isShown).map(nameOf) };
  const personal = questions.filter((question) => WORDS.personal.test(question.caption.text)).length;
  const [hasFile, password] = ['file', 'password'].map((widget) => questions.some((one) => one.widget === widget));
  const applies = form.buttons.some(namesApplying);
  const sideline = !applies && invitesToJoin(form, true);
  const isSlight = !hasFile && questions.length < 6;
  const decoy =
    (!hasFile && !personal && !applies && isSearchForm(form)) ||
    (isSlight && isFurniture(form)) ||
    (isSlight && sideline && invitesToJoin(form, questions.length < 3));
  const evidence =
    Math.min(questions.length, 10) + 2 * Math.min(personal, 4) + 5 * Number(hasFile) + 5 * Number(applies);
  const strong = !sideline && (hasFile || personal >= 3 || questions.length >= 5 || (applies && personal > 0));
  const score = evidence + purposeScore(form) - 30 * Number(sideline) - 8 * Number(password);
  return { ...form, password, sideline, decoy, strong, score };
}

// Between an application and a longer form for customers, size misleads. What each is about, and its place, do not.
/** @param {FormDraft} form */
function purposeScore(form) {
  const labels = form.questions.map((question) => question.caption.text);
  const above = piecesBetween(-1, startOf(form.root))
    .slice(-2)
    .filter(({ el }) => nearest(el, HEADING));
  const isForWork = [joined(above), introOf(form, false), ...labels].some((text) => WORDS.hiring.test(text));
  const isForCustomers = labels.some((text) => WORDS.enquiry.test(text));
  const isAtMargin = Boolean(nearest(form.owner, 'footer, aside, [role=contentinfo], [role=complementary]'));
  return 6 * Number(isForWork) - 4 * Number(isForCustomers) - 4 * Number(isAtMargin);
}

/** @param {string} name */
function namesApplying(name) {
  return !WORDS.sideways.test(name) && (WORDS.apply.test(name) || WORDS.application.test(name));
}

/** @param {FormDraft} form */
function isSearchForm({ questions, buttons }) {
  if (buttons.some((name) => WORDS.submit.test(name) || WORDS.next.test(name))) return false;
  return (
    buttons.some((name) => WORDS.search.test(name)) ||
    questions.some(({ el }) => el.type === 'search') ||
    questions.every((question) => WORDS.filter.test(question.caption.text) && !question.required)
  );
}

/** @param {FormDraft} form */
function isFurniture({ owner, questions }) {
  return questions.length < 3 && Boolean(nearest(owner, 'nav, footer, header, [role=banner], [role=contentinfo]'));
}

// The heading just above a form's first question, and `byAnyLine` the plain lines there too.
/** @param {FormDraft} form @param {boolean} byAnyLine */
function introOf({ root, questions }, byAnyLine) {
  const start = questions[0].caption.pieces[0]?.at ?? firstOf(questions[0]);
  /** @param {El} node */
  const isClose = (node) => node !== pageBody() && piecesBetween(startOf(node), start).length < 8;
  const top = lineage(root).slice(0, 3).findLast(isClose) ?? root;
  /** @param {Piece} part */
  const isIntro = ({ el }) => !nearest(el, 'a, nav, button') && (byAnyLine || nearest(el, `legend, ${HEADING}`));
  return joined(piecesBetween(startOf(top), start).slice(-4).filter(isIntro)).slice(-200);
}

// Goes by the form's buttons, name and heading. A plain line above it, such as "Questions? Contact us",
// is weaker evidence, and counts only `byAnyLine`.
/** @param {FormDraft} form @param {boolean} byAnyLine */
function invitesToJoin(form, byAnyLine) {
  const { owner, buttons } = form;
  const name = `${attr(owner, 'id')} ${classOf(owner)} ${attr(owner, 'action')}`;
  return [...buttons, introOf(form, byAnyLine), name].some((text) => WORDS.subscribe.test(text));
}

export function findForms() {
  const dialogs = cookieDialogs();
  const questions = findQuestions().filter((question) => !dialogs.some((dialog) => holds(dialog, question.el)));
  for (const question of questions) {
    question.caption = question.vanished
      ? { ...question.vanished.caption, pieces: [], el: null }
      : (captionBeforeUpload(question) ?? findCaption(question));
  }
  dealCaptions(questions);
  for (const question of questions)
    question.required = question.vanished?.required ?? (isRequired(question) || wasRequired(question));
  const asked = questions.filter(
    (question) => !isParser(question, questions) && !isSearchBox(question) && !isStray(question),
  );
  page.strays = questions.filter(isStray);
  const forms = [...Map.groupBy(asked, clusterOf)].map(([owner, members]) => judge(owner, members));
  for (const question of forms.flatMap(requiredByConvention)) question.required = true;
  return { dialogs, forms: forms.filter((form) => !form.decoy).sort((a, b) => b.score - a.score) };
}

/** @param {Question} question */
function isSearchBox({ el, widget, caption: found, required }) {
  const isText = widget === 'text' || widget === 'combobox';
  return (
    isText &&
    !required &&
    ((WORDS.search.test(found.text) && found.text.length < 40) ||
      (el.type === 'search' && widget === 'text' && !labelsFor(el).length))
  );
}

// A control with no words of its own that nothing marks as a question, such as a language menu.
/** @param {Question} question */
function isStray({ el, widget, caption: found, required }) {
  return (
    Boolean(found.guessed) &&
    !required &&
    (!attr(el, 'name') || widget === 'button') &&
    !['password', 'tel', 'email'].includes(el.type)
  );
}

// One application may be spread over several forms that share a button after them all.
/** @param {Form} form @param {Form[]} forms @param {El | null} forward @returns {Form} */
export function widen(form, forms, forward) {
  if (!forward || (form.owner !== pageBody() && formOf(forward) === form.owner)) return form;
  const root = commonParent([form.root, forward]);
  /** @param {Form} other */
  const hasOwnButton = (other) =>
    other.owner !== pageBody() && formOf(forward) !== other.owner && within(other.owner, '[type=submit]').some(isShown);
  const joining = forms.filter(
    (other) =>
      other === form || (holds(root, other.root) && !other.password && !other.sideline && !hasOwnButton(other)),
  );
  const questions = joining
    .flatMap((other) => other.questions)
    .filter((question) => firstOf(question) < startOf(forward) || question.required);
  return {
    ...form,
    root,
    questions: (questions.length ? questions : form.questions).sort((a, b) => firstOf(a) - firstOf(b)),
  };
}

// Without scripts no button can open a form that is folded away, so it is read where it lies.
export function foldedForm() {
  if (isScripted()) return null;
  const form = all('form').find(
    (el) => !isShown(el) && el.querySelector('input[type=file]') && el.querySelectorAll(CONTROL).length >= 3,
  );
  return form ? new Set(lineage(form)) : null;
}
