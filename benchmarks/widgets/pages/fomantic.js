import "./jquery-global.js";
import "fomantic-ui-css/components/checkbox.css";
import "fomantic-ui-css/components/checkbox.js";
import "fomantic-ui-css/components/dropdown.css";
import "fomantic-ui-css/components/dropdown.js";
import "fomantic-ui-css/components/form.css";
import "fomantic-ui-css/components/transition.css";
import "fomantic-ui-css/components/transition.js";
import { Q, root, sendOnSubmit } from "site-form";
import { each, field, form, select } from "./shared.js";

const box = (look, type, name, value, label) =>
  `<div class="field"><div class="ui ${look} checkbox"><input type="${type}" name="${name}" value="${value}" tabindex="0" class="hidden"><label>${label}</label></div></div>`;
root.innerHTML = form(
  select("country", 'class="ui search dropdown"'),
  `<div class="inline fields"><label>${Q.authorized.label}</label>${each("authorized", (o) => box("radio", "radio", "authorized", o.value, o.label))}</div>`,
  select("sponsorship", 'class="ui dropdown"'),
  select("shifts", 'multiple class="ui fluid dropdown"'),
  field("team", `<div class="ui selection dropdown"><input type="hidden" name="team"><i class="dropdown icon"></i><div class="default text">Team</div>
    <div class="menu">${each("team", (o) => `<div class="item" data-value="${o.value}">${o.label}</div>`)}</div></div>`),
  box("toggle", "checkbox", "relocate", "Yes", Q.relocate.label),
  box("", "checkbox", "consent", "Yes", Q.consent.label),
);
root.firstChild.className = "ui form";
$(".ui.dropdown").dropdown();
$(".ui.checkbox").checkbox();
sendOnSubmit(root.firstChild);
