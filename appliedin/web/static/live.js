// While something is under way, keeps the parts of the page that show it up to date.

const POLL_MS = 700;

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

function underWay() {
  return [...document.querySelectorAll('[data-busy]')].map((each) => each.getAttribute('data-busy'));
}

function isTyping() {
  return Boolean(document.activeElement?.matches('input, textarea, select'));
}

/**
 * False if the inbox did not answer.
 * @param {Element} part
 */
async function refresh(part) {
  const reply = await fetch(part.getAttribute('data-source') ?? '').catch(() => null);
  if (!reply?.ok) return false;
  const html = await reply.text();
  const code = part.querySelector('input#code');
  const begun = code instanceof HTMLInputElement && (code.value || code === document.activeElement);
  if (html === shown.get(part) || (begun && html.includes('id="code"'))) return true;
  part.innerHTML = html;
  shown.set(part, html);
  if (part.querySelector('#code')) part.parentElement?.scrollTo(0, 0);
  return true;
}

// Only a list, or the page of a job under way, is reloaded: never an application that is being read.
async function watch() {
  const live = document.querySelector('[data-live]')?.getAttribute('data-live');
  for (let before = underWay(); ; before = underWay()) {
    if (live && !before.includes(live)) return location.reload();
    if (!before.length) return;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const answered = await Promise.all([...document.querySelectorAll('[data-source]')].map(refresh));
    if (answered.includes(false)) {
      document.getElementById('offline')?.removeAttribute('hidden');
      return;
    }
    const ended = before.some((each) => !underWay().includes(each));
    if (live === '' && ended && !isTyping()) return location.reload();
  }
}

watch();
