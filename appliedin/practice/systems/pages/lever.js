import { captchaToken, get, job, upload } from './wire.js';

const form = document.querySelector('#application-form');
const part = (selector) => form.querySelector(selector);

// hCaptcha's puzzle is a frame that is there all along, and turns visible over the page.
function showsPuzzle(where) {
  if (job.puzzleAt === where) document.querySelector('#puzzle').style.visibility = 'visible';
  return job.puzzleAt === where;
}

async function parseResume({ target: { files: [file] } }) {
  if (!file) return;
  part('.filename').textContent = file.name;
  part('.resume-upload-working').hidden = false;
  try {
    for (const [name, value] of Object.entries(await upload('/parseResume', file))) form.elements[name].value = value;
    part('.resume-upload-success').hidden = false;
  } finally {
    part('.resume-upload-working').hidden = true;
  }
}

// It hears key presses only, and keeps nothing but a picked option.
function wireLocation(input, picked, list) {
  let timer;
  const option = (name) => Object.assign(document.createElement('div'), {
    className: 'dropdown-location',
    textContent: name,
    onmousedown() {
      input.value = name;
      picked.value = JSON.stringify({ name });
      list.hidden = true;
    },
  });
  const search = async () => {
    list.replaceChildren(...(await get('/searchLocations', { text: input.value })).map(option));
    list.hidden = document.activeElement !== input;
  };
  input.onkeydown = () => {
    picked.value = '';
    if (showsPuzzle('location')) return;
    clearTimeout(timer);
    timer = setTimeout(search, 300);
  };
  input.onblur = () => {
    list.hidden = true;
    if (!picked.value) input.value = '';
  };
}

// Every box of a required group is required, until one of them is ticked.
function wireGroup(box) {
  const group = [...form.querySelectorAll('[type=checkbox]')].filter((other) => other.name === box.name);
  box.onchange = () => group.forEach((other) => { other.required = !group.some((one) => one.checked); });
}

if (form) {
  part('[type=file]').onchange = parseResume;
  wireLocation(part('.location-input'), form.elements.selectedLocation, part('.dropdown-container'));
  form.querySelectorAll('[type=checkbox][required]').forEach(wireGroup);
  part('#btn-submit').onclick = async () => {
    if (!form.reportValidity() || showsPuzzle('submit')) return;
    form.elements['h-captcha-response'].value = await captchaToken('hcaptcha');
    part('#hcaptchaSubmitBtn').click();
  };
  form.onkeydown = ({ key, target }) => { if (key === 'Enter' && target.matches('input')) part('#btn-submit').click(); };
}
