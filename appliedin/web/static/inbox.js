// Conveniences only: every page works without this file.

const PRESS_AGAIN_MS = 10000;
const all = (selector) => [...document.querySelectorAll(selector)];

// A key never presses a button. It moves the focus there, and Enter or Space then decides.
function shortcut(event) {
  if (event.key === "Escape") return leave(event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.closest("input, textarea, select")) return;
  const target = all("[data-key]").find((each) => each.dataset.key === event.key);
  if (!target) return;
  event.preventDefault();
  target.focus();
  if (target.matches("a, .popup > summary")) target.click();
}

/**
 * Takes the focus out of a field, so that the next key is a shortcut and not more text. What was typed stays.
 * @param {HTMLElement} target
 */
function leave(target) {
  const editor = target.closest("details.edit");
  if (editor) {
    editor.toggleAttribute("open", Boolean(editor.querySelector("[data-unsaved]")));
    editor.querySelector("summary")?.focus();
  } else if (target.matches("input, textarea, select")) target.blur();
  closePopups();
}

function closePopups() {
  for (const popup of all(".popup[open]")) {
    popup.open = false;
    popup.querySelector("summary").focus();
  }
}

async function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(source.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(source);
    button.textContent = "Selected";
  }
}

function clicked(event) {
  const { target } = event;
  if (target.matches("[data-copy]")) copy(target);
  if (target.matches("[data-dismiss]")) target.parentElement.remove();
  const details = target.closest(".edit > summary, .popup > summary")?.parentElement;
  if (!details || details.open) return;
  event.preventDefault();
  closePopups();
  details.open = true;
  details.querySelector("textarea, select, input:not([type=hidden]), button")?.focus();
}

function typed({ target }) {
  const counter = target.nextElementSibling;
  if (!counter?.dataset.limit) return;
  const length = [...target.value].length;
  counter.textContent = `${length} of ${counter.dataset.limit} characters`;
  counter.classList.toggle("fault", length > Number(counter.dataset.limit));
}

// A second press while the first is on its way would do the same thing twice.
function submitted(event) {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), PRESS_AGAIN_MS);
}

for (const button of all("[data-copy], [data-dismiss]")) button.hidden = false;
for (const each of all("[data-key]")) each.setAttribute("aria-keyshortcuts", each.dataset.key);
document.addEventListener("keydown", shortcut);
document.addEventListener("click", clicked);
document.addEventListener("input", typed);
window.addEventListener("submit", submitted);
