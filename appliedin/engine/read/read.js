// One look at the page, as plain data.
import { cookieButtons } from '../fill/cookies.js';
import { findComplaints } from '../observe/faults.js';
import { confirmingButton, styledNotices } from '../observe/notices.js';
import { confirmButton, observe } from '../observe/observer.js';
import { attr, isScripted, survey } from '../page/tree.js';
import { WORDS } from '../words.js';
import { controlOf, forwardOf, forwardRole, reviewButton, unusualForward, visibleButtons, waysIn } from './buttons.js';
import { describe } from './describe.js';
import { applyAddress } from './elsewhere.js';
import { findForms, foldedForm, formOf, widen } from './forms.js';
import { CHOICES } from './groups.js';
import { assignKeys } from './memory.js';
import { hasSeenForm } from './orphans.js';
import { assignRows, assignSections } from './sections.js';
import {
  closedNotice,
  codeInputs,
  isBusy,
  isChallengeInput,
  isEmailGate,
  isLoading,
  pageLines,
  showsChallenge,
  signInNotice,
} from './state.js';
import { findUnread } from './unread.js';
import { rememberUploads } from './uploads.js';

const MAX_TEXT = 60000;
/** @type {View & {asked: Question[]}} The last look. */
export let current;

/** @returns {View} */
function look() {
  survey();
  let found = findForms();
  const unfolded = !found.forms.length && foldedForm();
  if (unfolded) {
    survey(unfolded);
    found = findForms();
  }
  const buttons = visibleButtons(found.dialogs);
  const [best] = found.forms;
  const forward = best ? (forwardOf(best, buttons) ?? unusualForward(best, buttons)) : reviewButton(buttons);
  const form = best ? widen(best, found.forms, forward) : null;
  return {
    dialogs: found.dialogs,
    buttons,
    form,
    forward,
    lines: pageLines(),
    code: codeInputs(form?.questions ?? []),
  };
}

// One required choice, such as a country, after which the button to go on appears.
/** @param {Form} form */
const isGate = ({ owner, questions: [only] }) => owner.localName === 'form' && only.required && only.widget !== 'text';

/** @param {View} view @param {El[]} ways @param {boolean} captcha @returns {[State, string]} */
function stateOf({ form, forward, lines, dialogs, code }, ways, captcha) {
  const closed = closedNotice(lines, form, dialogs);
  if (code.length) return ['code', lines.find(({ text }) => WORDS.code.test(text))?.text ?? ''];
  if (closed) return ['closed', closed];
  if (form && (form.password || isEmailGate(form)))
    return ['login', signInNotice(lines) || 'The site asks you to sign in or create an account.'];
  const asks = form?.questions.some((question) => !isChallengeInput(question));
  const challenge = lines.find(({ text }) => text.length < 200 && WORDS.human.test(text))?.text;
  if (!asks && !(forward && !form && !challenge) && !ways.length && (captcha || challenge))
    return ['captcha', challenge ?? ''];
  const isStep = form && hasSeenForm && CHOICES.includes(form.questions[0].widget) && !ways.length;
  if (form ? asks && (forward || form.strong || form.questions.length > 1 || isGate(form) || isStep) : forward)
    return ['form', ''];
  const wall = ways.length ? '' : signInNotice(lines);
  return wall ? ['login', wall] : ['none', ''];
}

/** @param {View} view @param {State} state */
function askedIn({ form, code }, state) {
  // A sign-up that is also the application still has questions worth preparing.
  if (!form || !(state === 'form' || state === 'code' || (state === 'login' && form.questions.length > 7))) return [];
  const asked = form.questions.filter(
    (question) => question.widget !== 'password' && !code.includes(question) && !isChallengeInput(question),
  );
  assignSections(asked, form.root);
  assignRows(asked);
  return asked;
}

/** @param {View} view */
function actionOf({ form, forward }) {
  const owner = (forward && formOf(forward)) ?? (form?.owner.localName === 'form' ? form.owner : null);
  const target = (forward && attr(forward, 'formaction')) || (owner && attr(owner, 'action'));
  return target && URL.canParse(target, document.baseURI) ? new URL(target, document.baseURI).href : '';
}

/** @param {PageLine[]} lines */
function hasFurtherSteps(lines) {
  const counts = lines.map(({ text }) => text.length < 80 && WORDS.step.exec(text)).find(Boolean);
  const [step, steps] = counts ? counts.slice(1).filter(Boolean).map(Number) : [0, 0];
  return step < steps;
}

/**
 * Reads the page without changing it.
 * @param {Baseline | null} [before] Gives the reading an observation.
 * @returns {Reading}
 */
export function read(before = null) {
  const view = look();
  const review = before ? confirmButton(view, before) : null;
  if (review) Object.assign(view, { forward: review, form: null });
  const { form, lines, dialogs } = view;
  const ways = waysIn(view.buttons, view.forward, !form);
  const captcha = showsChallenge(form?.questions ?? []);
  const [state, notice] = stateOf(view, ways, captcha);
  const found = askedIn(view, state);
  assignKeys(found);
  const inert = found.filter((question) => question.improvised && question.learnt.opens === 'nothing');
  const asked = found.filter((question) => !inert.includes(question));
  rememberUploads(asked);
  const questions = asked.map(describe);
  current = { ...view, asked };
  const hasMore = hasFurtherSteps(lines);
  const role = view.forward && !review ? forwardRole(view.forward, hasMore) : 'submit';
  const forward = view.forward && (state === 'form' || state === 'code') ? controlOf(view.forward, role) : null;
  const { faults, errors } = findComplaints(asked, view, before);
  const yes = before && confirmingButton(view);
  return {
    url: location.href,
    state,
    notice,
    questions,
    unread: form && found.length ? findUnread(form, asked, inert, role === 'submit') : [],
    captcha,
    action: actionOf(view),
    forward,
    has_more: hasMore,
    confirm: yes && controlOf(yes, 'submit'),
    ...styledNotices(view, before),
    faults,
    errors,
    observation: before && observe(before, asked, view, Boolean(review)),
    busy: isBusy(lines, form),
    text: lines
      .map((line) => line.text)
      .join('\n')
      .slice(0, MAX_TEXT),
    email: state === 'none' ? applyAddress(lines) : '',
    sure: Boolean(form?.strong) || (state === 'form' && !ways.length && !form?.sideline),
    ways: ways.map((el) => controlOf(el, 'apply')),
    cookies: cookieButtons(dialogs).length > 0,
    scripted: isScripted(),
    loading: state === 'none' && isLoading(lines),
  };
}
