import "@vaadin/checkbox";
import "@vaadin/combo-box";
import "@vaadin/date-picker";
import "@vaadin/multi-select-combo-box";
import "@vaadin/radio-group";
import "@vaadin/select";
import "@vaadin/text-field";
import { Q, root, send } from "site-form";
import { each, ticked } from "./shared.js";

const part = (tag, name, inner = "") => `<div><vaadin-${tag} id="${name}" label="${Q[name].label}">${inner}</vaadin-${tag}></div>`;
root.innerHTML = `${part("text-field", "name")}${part("text-field", "email")}${part("combo-box", "country")}
  ${part("radio-group", "authorized", each("authorized", (o) => `<vaadin-radio-button value="${o.value}" label="${o.label}"></vaadin-radio-button>`))}
  ${part("select", "sponsorship")}${part("multi-select-combo-box", "shifts")}${part("date-picker", "start")}${part("checkbox", "consent")}
  <button id="submit">Submit application</button>`;
const get = (name) => document.getElementById(name);
for (const name of ["country", "sponsorship", "shifts"]) get(name).items = Q[name].options;
get("submit").onclick = () =>
  send(ticked({
    ...Object.fromEntries(Object.keys(Q).map((name) => [name, get(name).value])),
    shifts: get("shifts").selectedItems.map((item) => item.value),
    consent: get("consent").checked,
  }));
