import intlTelInput from "intl-tel-input/intlTelInputWithUtils";
import "intl-tel-input/styles";
import { send } from "site-form";

const form = document.forms.application;
const phone = intlTelInput(form.phone, { initialCountry: "gb" });
const error = form.phone.closest(".iti").parentElement.appendChild(document.createElement("div"));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  error.textContent = phone.isValidNumber() ? "" : "Invalid number";
  if (error.textContent) return;
  const answers = new FormData(form);
  answers.set("phone", phone.getNumber());
  send(answers);
});
