import flatpickr from "flatpickr";
import "flatpickr/dist/flatpickr.css";
import { sendOnSubmit } from "site-form";

flatpickr("#start", { minDate: "today" });
sendOnSubmit(document.forms.application);
