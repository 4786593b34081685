import Choices from "choices.js";
import "choices.js/public/assets/styles/choices.css";
import { sendOnSubmit } from "site-form";

new Choices("#authorized", { searchEnabled: false, shouldSort: false });
new Choices("#sponsorship", { searchEnabled: false });
new Choices("#country");
sendOnSubmit(document.forms.application);
