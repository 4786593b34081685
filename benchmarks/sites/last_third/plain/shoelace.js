import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/checkbox/checkbox.js";
import "@shoelace-style/shoelace/dist/components/input/input.js";
import "@shoelace-style/shoelace/dist/components/option/option.js";
import "@shoelace-style/shoelace/dist/components/radio-group/radio-group.js";
import "@shoelace-style/shoelace/dist/components/radio/radio.js";
import "@shoelace-style/shoelace/dist/components/select/select.js";
import "@shoelace-style/shoelace/dist/components/textarea/textarea.js";
import "@shoelace-style/shoelace/dist/themes/light.css";
import { Q, root, sendOnSubmit } from "site-form";

const field = (tag, name, inside = "") => `<${tag} name="${name}" label="${Q[name].label}" required>${inside}</${tag}>`;
const choices = (tag, name) => Q[name].options.map(({ value, label }) => `<${tag} value="${value}">${label}</${tag}>`).join("");

root.innerHTML = `<form style="display:grid;gap:16px">
${field("sl-input", "name")}${field("sl-input", "email")}
${field("sl-radio-group", "authorized", choices("sl-radio", "authorized"))}
${field("sl-select", "team", choices("sl-option", "team"))}
${field("sl-textarea", "motive")}
<label>${Q.resume.label} <input type="file" name="resume" required></label>
<sl-checkbox name="consent" required>${Q.consent.label}</sl-checkbox>
<sl-button type="submit" variant="primary">Submit application</sl-button></form>`;
sendOnSubmit(root.firstChild);
