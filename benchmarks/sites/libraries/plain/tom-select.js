import TomSelect from "tom-select";
import "tom-select/dist/css/tom-select.css";
import { sendOnSubmit } from "site-form";

for (const select of document.querySelectorAll("select")) new TomSelect(select, {});
sendOnSubmit(document.forms.application);
