import { isBlank, job, post, upload } from './wire.js';

const answers = {};
const root = document.getElementById('root');

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A component keeps `inside` in an open shadow root, and shows its children through slots.
function component(tag, inside, ...children) {
  const host = element(tag, { style: 'display: block; margin: 12px 0' }, ...children);
  host.attachShadow({ mode: 'open' }).append(...inside);
  return host;
}

const caption = ({ label, required }) => component('spl-typography-label', [element('slot')], label, required ? '*' : '');
const button = (words, onclick) => component('spl-button', [element('button', { type: 'button', onclick }, element('slot'))], words);

function text(question) {
  const { name, kind, required } = question;
  const input = element('input', { id: name, type: kind, required, value: answers[name] ?? '', oninput: () => { answers[name] = input.value; } });
  return component('spl-input', [element('label', { htmlFor: name }, caption(question)), input]);
}

function dropzone(take) {
  const words = element('span', {}, 'Choose a file or drop it here');
  async function onchange({ target: { files: [file] } }) {
    words.textContent = 'Uploading…';
    await take(file);
    words.textContent = file.name;
  }
  return component('spl-dropzone', [element('label', {}, words, element('input', { type: 'file', style: 'opacity: 0', onchange }))]);
}

const resume = (question) => element('div', {}, element('h3', {}, caption(question)),
  dropzone(async (file) => { answers[question.name] = (await upload(`${job.api}/attachment/resume`, file)).key; }));

const parser = () => element('oc-easy-apply', {}, element('h3', {}, 'Easy Apply'), element('p', {}, 'Fill in the form from a document.'),
  dropzone(async (file) => { Object.assign(answers, await upload(`${job.api}/parse`, file)); show(0); }));

function radios(question) {
  const options = question.options.map((option) => Object.assign(component('spl-radio', [element('span', {}, option)]), {
    role: 'radio',
    ariaChecked: 'false',
    tabIndex: 0,
    onclick() {
      answers[question.name] = option;
      for (const other of options) other.ariaChecked = String(other === this);
    },
  }));
  return component('spl-radio-group', [element('fieldset', { role: 'radiogroup' }, element('legend', {}, caption(question)), element('slot'))], ...options);
}

async function submit() {
  if ((await post(`${job.api}/application`, answers)).ok) root.replaceChildren(element('h2', {}, 'Application submitted!'));
}

function show(step) {
  const asked = job.questions.filter((question) => question.step === step);
  const alert = element('p', { role: 'alert' });
  const checked = (action) => () => {
    const blank = asked.find(({ name, required }) => required && isBlank(answers[name]));
    if (blank) alert.textContent = `${blank.label} is required.`;
    else action();
  };
  root.replaceChildren(
    element('h1', {}, job.title),
    step ? '' : parser(),
    ...asked.map((question) => ({ file: resume, radio: radios }[question.kind] ?? text)(question)),
    alert,
    step ? button('Submit', checked(submit)) : button('Next', checked(() => show(1))),
  );
}

if (root) show(0);
