// Text that is typed but not saved outlives the saving of another answer, and stands in the way of an approval.
"use strict";

const editors = [...document.querySelectorAll("form:has([name=editor])")];
const textOf = (form) => form.querySelector("textarea, input[name=value]:not([type=radio], [type=checkbox])");
const keyOf = (form) => form.elements.editor.value;

function mark(form, unsaved) {
  form.toggleAttribute("data-unsaved", unsaved);
  form.querySelector("[type=reset]").hidden = !unsaved;
  if (!unsaved) form.querySelector(".fault[role]")?.remove();
  if (!unsaved) sessionStorage.removeItem(keyOf(form));
  else if (textOf(form)) sessionStorage.setItem(keyOf(form), textOf(form).value);
}

function restore(form) {
  const kept = sessionStorage.getItem(keyOf(form));
  if (kept === null || !textOf(form) || kept === textOf(form).value) return;
  textOf(form).value = kept;
  mark(form, true);
  reveal(form);
}

function reveal(form) {
  for (let box = form.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
}

function holdApproval(event) {
  const form = document.querySelector("[data-unsaved]");
  if (!form) return;
  event.preventDefault();
  reveal(form);
  const note = form.querySelector(".fault") ?? form.appendChild(document.createElement("p"));
  note.className = "fault";
  note.setAttribute("role", "alert");
  note.textContent = "Nothing was approved. Save this change, or discard it, first.";
  form.querySelector("textarea, select, input:not([type=hidden])").focus();
}

for (const form of editors) {
  restore(form);
  if (form.querySelector(".fault")) mark(form, true);
  form.addEventListener("input", () => mark(form, true));
  form.addEventListener("reset", () => mark(form, false));
  form.addEventListener("submit", () => mark(form, false));
}
document.querySelector(".approval")?.addEventListener("submit", holdApproval);
