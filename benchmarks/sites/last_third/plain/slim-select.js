import SlimSelect from "slim-select";
import "slim-select/styles";
import { sendOnSubmit } from "site-form";

for (const select of document.querySelectorAll("select")) new SlimSelect({ select });
sendOnSubmit(document.forms.application);
