import "@ionic/core/css/core.css";
import { defineCustomElements } from "@ionic/core/loader";
import { Q, root, sendOnSubmit } from "site-form";

const field = (tag, name, more = "", inside = "") =>
  `<ion-item><${tag} name="${name}" label="${Q[name].label} *" label-placement="stacked" ${more}>${inside}</${tag}></ion-item>`;
const choices = (tag, name) => Q[name].options.map(({ value, label }) => `<${tag} value="${value}">${label}</${tag}>`);
const select = (name, more) => field("ion-select", name, `placeholder="Select" ${more}`, choices("ion-select-option", name).join(""));

root.innerHTML = `<form><ion-list>
${field("ion-input", "name", "required")}${field("ion-input", "email", 'type="email" required')}
<ion-radio-group name="authorized"><ion-list-header>${Q.authorized.label} *</ion-list-header>
${choices("ion-radio", "authorized").map((radio) => `<ion-item>${radio}</ion-item>`).join("")}</ion-radio-group>
${select("sponsorship", "")}${select("team", 'interface="popover"')}
<ion-item><label>${Q.resume.label} <input type="file" name="resume" required></label></ion-item>
<ion-item><ion-checkbox name="consent">${Q.consent.label} *</ion-checkbox></ion-item></ion-list>
<ion-button type="submit">Submit application</ion-button></form>`;
defineCustomElements();
sendOnSubmit(root.firstChild);
