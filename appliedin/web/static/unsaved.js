// Hands what is entered in a form to the inbox as it is typed, which keeps it until it is saved or discarded.
// The browser holds an entry only until the inbox has it, which covers the time when the inbox is down.

const PAUSE_MS = 400;
const { home = '', keep = '', token = '' } = document.body.dataset;
const PREFIX = `unsaved ${home} `;

/** @type {Map<string, File>} */
const files = new Map();
/** @type {WeakSet<HTMLFormElement>} */
const cleared = new WeakSet();
let timer = 0;
let handing = Promise.resolve(true);

function held() {
  return Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
}

/** @param {Event} event */
function entered({ target }) {
  const form = target instanceof Element ? target.closest('form[data-editor]') : null;
  if (!(form instanceof HTMLFormElement)) return;
  const name = PREFIX + form.dataset.editor;
  const values = [...new FormData(form)].filter(
    ([field, value]) => typeof value === 'string' && field !== 'form_token' && !field.startsWith('secret'),
  );
  if (target instanceof HTMLInputElement && target.files?.length) files.set(name, target.files[0]);
  // Without the launch's secret path, which the next launch does not share.
  const page = (location.pathname + location.search).replace(/^\/[^/]*/, '');
  localStorage.setItem(name, JSON.stringify({ page, values: values.filter(([field]) => field !== 'back') }));
  form.toggleAttribute('data-unsaved', true);
  form.querySelector('.unsaved')?.removeAttribute('hidden');
  clearTimeout(timer);
  timer = window.setTimeout(handOver, PAUSE_MS);
}

/**
 * False if the inbox of this page is no longer there. With no name, that is all that it asks.
 * @param {string} name
 */
async function post(name) {
  const text = localStorage.getItem(name);
  const { page = '/', values = [] } = JSON.parse(text ?? '{}');
  const body = new FormData();
  for (const [field, value] of values) body.append(field, value);
  body.append('form_token', token);
  body.append('back', keep.replace(/\/[^/]*$/, '') + page);
  const file = files.get(name);
  if (file) body.append('file', file);
  const reply = await fetch(keep, { method: 'POST', body }).catch(() => null);
  // A file that is too large is refused unread. The save says so, and the text must not wait on it.
  if (file && !reply?.ok && files.delete(name)) return post(name);
  if (!reply || reply.status === 403) return false;
  if (files.get(name) === file) files.delete(name);
  if (reply.ok && localStorage.getItem(name) === text) localStorage.removeItem(name);
  return true;
}

// One after another, so that an older text never lands on a newer one, or after the save.
function handOver() {
  clearTimeout(timer);
  handing = handing.then(async () => {
    for (const name of held().length ? held() : ['']) if (!(await post(name))) return false;
    return true;
  });
  return handing;
}

/** @param {Element} form */
function holdApproval(form) {
  for (let box = form.closest('details'); box; box = box.parentElement?.closest('details') ?? null) box.open = true;
  const note = form.querySelector('.fault') ?? form.appendChild(document.createElement('p'));
  note.className = 'fault';
  note.setAttribute('role', 'alert');
  note.textContent = 'Nothing was approved. Save this change, or discard it, first.';
  const control = form.querySelector('textarea, select, input:not([type=hidden])');
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  note.scrollIntoView({ block: 'center' });
}

/**
 * A form goes only once the inbox has everything that was typed on the page.
 * @param {SubmitEvent} event
 */
async function submitting(event) {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || form.method !== 'post' || cleared.delete(form)) return;
  const unsaved = document.querySelector('form[data-unsaved]:not(.decisions *)');
  if (unsaved && form.matches('.approval')) {
    event.preventDefault();
    return holdApproval(unsaved);
  }
  if (!unsaved && !held().length) return;
  event.preventDefault();
  const isUp = await handOver();
  const offline = document.getElementById('offline');
  offline?.toggleAttribute('hidden', isUp);
  if (!isUp) return offline?.setAttribute('role', 'alert');
  cleared.add(form);
  form.requestSubmit(submitter);
}

async function catchUp() {
  const names = held();
  if (!names.length || !(await handOver())) return;
  const forms = [...document.querySelectorAll('form[data-editor]')];
  const here = forms.some((form) => names.includes(PREFIX + form.getAttribute('data-editor')));
  if (!held().length && (here || document.querySelector('.board'))) location.reload();
}

document.addEventListener('input', entered);
document.addEventListener('submit', submitting);
catchUp();
