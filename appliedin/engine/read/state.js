// What the page says about itself: closed, walled or busy.
import { BUTTON, HEADING } from '../page/selectors.js';
import { joined, linesOf, textIn } from '../page/text.js';
import { all, attr, holds, isScripted, isSeen, isShown, nearest, page } from '../page/tree.js';
import { WORDS } from '../words.js';
import { hinted } from './hints.js';
import { isTicked } from './values.js';

const BANNER =
  '[role=status], [class*="banner"], [class*="warning"], [class*="callout"], [class*="message"], [class*="expired"], [class*="filled"]';
const CHALLENGE =
  /recaptcha\/.*(?:anchor|bframe)|hcaptcha.*(?:checkbox|challenge)|challenges\.cloudflare|turnstile|captcha-delivery|arkoselabs|funcaptcha|captcha/i;
export const CHALLENGE_BOX = '.g-recaptcha, .h-captcha, .cf-turnstile, .frc-captcha';

export const pageLines = () => linesOf(page.texts).map((line) => ({ line, el: line[0].el, text: joined(line) }));

/** @param {PageLine[]} lines @param {Form | null} form @param {El[]} dialogs */
export function closedNotice(lines, form, dialogs) {
  const found = lines.find(({ text, el }) => {
    const match = text.length < 400 && WORDS.closed.exec(text);
    if (!match || dialogs.some((dialog) => holds(dialog, el))) return false;
    const sentence =
      text
        .slice(0, match.index + match[0].length)
        .split(/[.!?]\s/)
        .at(-1) ?? '';
    if (
      WORDS.supposing.test(sentence) ||
      (text.endsWith('?') && !/[.!]\s/.test(text)) ||
      nearest(el, 'label, legend, a, li')
    )
      return false;
    return (
      !form?.strong ||
      (text.length < 160 &&
        Boolean(
          nearest(el, `${HEADING}, [role=alert], [class*="alert"], [class*="notice"], [class*="closed"], ${BANNER}`),
        ))
    );
  });
  return found?.text ?? '';
}

export const listsJobs = () => all('h1').some((el) => WORDS.jobList.test(textIn(el)));

/** @param {Question} question */
export function isChallengeInput({ el, widget, caption: found }) {
  return (
    ['text', 'checkbox'].includes(widget) &&
    (/captcha/i.test(`${attr(el, 'name')} ${el.id}`) ||
      /^\W*(?:enter (?:the )?)?captcha/i.test(found.text) ||
      (found.text.length < 40 && WORDS.human.test(found.text) && !WORDS.code.test(found.text)))
  );
}

/** @param {Question[]} questions */
export function showsChallenge(questions) {
  if (
    questions.some(
      (question) =>
        isChallengeInput(question) && !(question.widget === 'text' ? question.el.value : isTicked(question.el)),
    )
  )
    return true;
  if (all('[name$="captcha-response"], [name="cf-turnstile-response"]').some((el) => el.value)) return false;
  const frames = all('iframe').filter(
    (el) =>
      CHALLENGE.test(`${el.src} ${el.title}`) &&
      (!/invisible|enclave/.test(el.src) || el.offsetHeight > 300) &&
      !nearest(el, '.grecaptcha-badge'),
  );
  const boxes = all(CHALLENGE_BOX).filter((el) => attr(el, 'data-size') !== 'invisible' && !el.matches(BUTTON));
  return [...frames, ...boxes].some(
    (el) => isSeen(el) && el.offsetHeight >= (el.localName === 'iframe' ? 40 : 15) && el.offsetWidth >= 60,
  );
}

/** @param {Question[]} questions */
export function codeInputs(questions) {
  const texts = questions.filter((question) => question.widget === 'text');
  const isAsked = () => page.texts.some((piece) => WORDS.emailed.test(piece.text));
  const named = texts.filter(
    ({ el, caption: found }) =>
      el.matches(hinted('code')) ||
      // Some forms say one-time-code of every input, to keep the browser from filling it in.
      (el.autocomplete === 'one-time-code' &&
        (el.maxLength === 1 || /code|código|otp|\bpin\b/i.test(found.text)) &&
        !/zip|post/i.test(found.text)) ||
      (WORDS.code.test(found.text) && !found.text.endsWith('?') && (isAsked() || questions.length === 1)),
  );
  const cells = texts.filter(({ el }) => el.maxLength === 1);
  const hasCells = cells.length >= 4 && (named.length > 0 || page.texts.some((piece) => WORDS.code.test(piece.text)));
  if (hasCells) return cells;
  return named.length ||
    texts.length !== 1 ||
    questions.length > 1 ||
    !/\bcode\b|código/i.test(texts[0].caption.text) ||
    !page.texts.some((piece) => WORDS.code.test(piece.text))
    ? named
    : texts;
}

// A form that asks only for an email address, to find or make an account.
/** @param {Form} form */
export function isEmailGate(form) {
  const typed = form.questions.filter((question) => question.widget !== 'checkbox');
  if (typed.length !== 1 || !/e-?mail|user ?name|correo|courriel/i.test(typed[0].caption.text)) return false;
  const names = `${attr(typed[0].el, 'name')} ${attr(form.owner, 'action')} ${attr(form.owner, 'id')} ${location.pathname}`;
  return (
    /log.?in|sign.?in|auth|username/i.test(names) ||
    all(`${HEADING}, form button`).some((el) => isShown(el) && WORDS.signIn.test(textIn(el)))
  );
}

/** @param {PageLine[]} lines */
export function signInNotice(lines) {
  /** @param {PageLine} part */
  const isMain = ({ el }) => !nearest(el, 'nav, footer, header');
  const told = lines.find((line) => line.text.length < 200 && WORDS.mustSignIn.test(line.text) && isMain(line));
  return (
    (told ?? lines.find((line) => nearest(line.el, HEADING) && line.text.length < 60 && WORDS.signIn.test(line.text)))
      ?.text ?? ''
  );
}

/** @param {PageLine[]} lines @param {Form | null} form */
export function isBusy(lines, form) {
  if (!isScripted()) return false;
  const captions = new Set(form?.questions.flatMap((question) => question.caption.pieces));
  const boxes = form?.questions.flatMap(({ widget, box }) => (widget === 'file' && box ? [box] : [])) ?? [];
  // An uploader lists its files, each with its progress. Any other list is the posting's own text.
  /** @param {El} el */
  const isListed = (el) => nearest(el, 'li:not(:has(input))') && !boxes.some((box) => holds(box, el));
  const said = lines.some(
    ({ text, el, line }) =>
      text.length < 80 &&
      WORDS.working.test(text) &&
      (/(?:…|\.\.\.|%)$/.test(text) || text.split(' ').length <= 4) &&
      !captions.has(line[0]) &&
      !isListed(el) &&
      !nearest(el, `${HEADING}, label:not(:has(input[type=file]))`) &&
      isSeen(el),
  );
  /** @param {El} el */
  const share = (el) =>
    Number(el.value ?? attr(el, 'aria-valuenow')) / Number(el.max ?? (attr(el, 'aria-valuemax') || 100));
  /** @param {El} el */
  const isRunning = (el) =>
    el.matches('[aria-valuenow], progress[value]')
      ? boxes.some((box) => holds(box, el)) && share(el) > 0 && share(el) < 1
      : form !== null && holds(form.root, el);
  return (
    said ||
    all('[aria-busy=true], [role=progressbar], progress').some(
      (el) => isRunning(el) && isSeen(el) && el.offsetHeight > 0,
    )
  );
}

// Whether a page that shows no form yet looks as if it is still being drawn.
/** @param {PageLine[]} lines */
export function isLoading(lines) {
  const bare = lines.reduce((sum, line) => sum + line.text.length, 0) < 20;
  return (
    bare ||
    lines.some(({ text, el }) => text.length < 40 && WORDS.loading.test(text) && isSeen(el)) ||
    all('[aria-busy=true], [class*="spinner"], [class*="skeleton"]').some(isSeen)
  );
}
