import Pikaday from "pikaday";
import "pikaday/css/pikaday.css";
import { sendOnSubmit } from "site-form";

new Pikaday({ field: document.getElementById("start"), minDate: new Date() });
sendOnSubmit(document.forms.application);
