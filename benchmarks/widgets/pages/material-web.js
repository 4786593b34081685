import "@material/web/all.js";
import { Q, root, sendOnSubmit } from "site-form";
import { each } from "./shared.js";

root.innerHTML = `<form>
  ${["name", "email"].map((name) => `<p><md-outlined-text-field name="${name}" label="${Q[name].label}" required></md-outlined-text-field></p>`).join("")}
  <div role="radiogroup" aria-labelledby="rights"><p id="rights">${Q.authorized.label}</p>
    ${each("authorized", (o) => `<md-radio id="${o.value}" name="authorized" value="${o.value}"></md-radio><label for="${o.value}">${o.label}</label>`)}</div>
  <p><md-outlined-select name="sponsorship" label="${Q.sponsorship.label}">
    ${each("sponsorship", (o) => `<md-select-option value="${o.value}"><span slot="headline">${o.label}</span></md-select-option>`)}</md-outlined-select></p>
  <p><label>${Q.relocate.label}<md-switch name="relocate"></md-switch></label></p>
  <p><label><md-checkbox name="consent"></md-checkbox>${Q.consent.label}</label></p>
  <md-filled-button>Submit application</md-filled-button></form>`;
sendOnSubmit(root.firstChild);
