// One look at the page, as plain data.
const MAX_TEXT = 60000;
let current = null;

function look() {
  survey();
  let found = findForms();
  const folded = !found.forms.length && foldedForm();
  if (folded) {
    survey(folded);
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
const isGate = ({ owner, questions: [only] }) => owner.localName === 'form' && only.required && only.widget !== 'text';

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
  if (form ? asks && (forward || form.strong || form.questions.length > 1 || isGate(form)) : forward)
    return ['form', ''];
  const wall = ways.length ? '' : signInNotice(lines);
  return wall ? ['login', wall] : ['none', ''];
}

function askedIn(view, state) {
  const { form, code } = view;
  // A sign-up that is also the application still has questions worth preparing.
  if (!form || !(state === 'form' || state === 'code' || (state === 'login' && form.questions.length > 7))) return [];
  const asked = form.questions.filter(
    (question) => question.widget !== 'password' && !code.includes(question) && !isChallengeInput(question),
  );
  assignSections(asked, form.root);
  assignRows(asked);
  return asked;
}

function actionOf(form, forward) {
  const owner = (forward && formOf(forward)) ?? (form?.owner.localName === 'form' ? form.owner : null);
  const target = (forward && attr(forward, 'formaction')) || (owner && attr(owner, 'action'));
  return target && URL.canParse(target, document.baseURI) ? new URL(target, document.baseURI).href : '';
}

function read() {
  const view = look();
  const { form, forward, lines, dialogs } = view;
  const ways = waysIn(view.buttons, forward);
  const captcha = showsChallenge(form?.questions ?? []);
  const [state, notice] = stateOf(view, ways, captcha);
  const asked = askedIn(view, state);
  known.clear();
  rememberUploads(asked);
  const questions = asked.map(describe);
  current = { ...view, asked };
  return {
    url: location.href,
    state,
    notice,
    questions,
    captcha,
    action: actionOf(form, forward),
    forward: forward && (state === 'form' || state === 'code') ? controlOf(forward, forwardRole(forward)) : null,
    errors: visibleErrors(asked, dialogs),
    busy: isBusy(lines, form),
    text: lines
      .map((line) => line.text)
      .join('\n')
      .slice(0, MAX_TEXT),
    sure: Boolean(form?.strong) || (state === 'form' && !ways.length && !form?.sideline),
    ways: ways.map((el) => controlOf(el, 'apply')),
    cookies: cookieButtons(dialogs).length > 0,
    scripted: isScripted(),
    loading: state === 'none' && isLoading(lines),
  };
}
