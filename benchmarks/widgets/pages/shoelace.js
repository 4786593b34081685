import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/shoelace.js";
import { Q, root, sendOnSubmit } from "site-form";
import { each, field } from "./shared.js";

const group = (tag, part, name, more = "") =>
  `<sl-${tag} name="${name}" label="${Q[name].label}" ${more}>${each(name, (o) => `<sl-${part} value="${o.value}">${o.label}</sl-${part}>`)}</sl-${tag}>`;
root.innerHTML = `<form>
  ${["name", "email"].map((name) => `<sl-input name="${name}" label="${Q[name].label}" required></sl-input>`).join("")}
  ${group("select", "option", "country")} ${group("radio-group", "radio", "authorized")}
  ${group("select", "option", "sponsorship", "required")} ${group("select", "option", "shifts", "multiple")}
  ${field("resume", '<input type="file" id="resume" name="resume">')}
  <p><sl-switch name="relocate">${Q.relocate.label}</sl-switch></p><p><sl-checkbox name="consent">${Q.consent.label}</sl-checkbox></p>
  <sl-button type="submit">Submit application</sl-button></form>`;
sendOnSubmit(root.firstChild);
