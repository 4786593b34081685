import "materialize-css/dist/css/materialize.css";
import "materialize-css/dist/js/materialize.js";
import { Q, root, send } from "site-form";
import { each, isoDay, options } from "./shared.js";

const field = (name, control) => `<div class="input-field">${control}<label for="${name}">${Q[name].label}</label></div>`;
const text = (name, more = "") => field(name, `<input type="text" id="${name}" name="${name}" ${more}>`);
const select = (name, more = "") =>
  field(name, `<select id="${name}" name="${name}" ${more}><option value="" disabled ${more ? "" : "selected"}>Choose your option</option>${options(name)}</select>`);
root.innerHTML = `<form>${text("name")}${text("email")}<div><p>${Q.authorized.label}</p>
  ${each("authorized", (o) => `<p><label><input type="radio" name="authorized" value="${o.value}"><span>${o.label}</span></label></p>`)}</div>
  ${select("sponsorship")}${select("shifts", "multiple")}${text("start", 'class="datepicker"')}
  <div class="file-field input-field"><div class="btn"><span>${Q.resume.label}</span><input type="file" name="resume"></div>
    <div class="file-path-wrapper"><input class="file-path validate" type="text"></div></div>
  <div class="switch"><label>${Q.relocate.label}<input type="checkbox" name="relocate"><span class="lever"></span></label></div>
  <button class="btn">Submit application</button></form>`;
M.AutoInit();
root.firstChild.onsubmit = (event) => {
  event.preventDefault();
  const answers = new FormData(event.target);
  answers.set("start", isoDay(new Date(answers.get("start"))));
  send(answers);
};
