// What the pages share. The server checks every answer, so the pages validate nothing themselves.
import { Q } from "site-form";

export const isoDay = (day) => day && new Date(day - new Date(day).getTimezoneOffset() * 60000).toISOString().slice(0, 10);
export const ticked = (answers) =>
  Object.fromEntries(Object.entries(answers).map(([name, value]) => [name, value === true ? "Yes" : value || null]));
export const each = (name, draw) => Q[name].options.map(draw).join("");
export const options = (name) => each(name, ({ value, label }) => `<option value="${value}">${label}</option>`);
export const field = (name, control) => `<div class="field"><label for="${name}">${Q[name].label}</label> ${control}</div>`;
export const input = (name, more = "") => field(name, `<input type="text" id="${name}" name="${name}" ${more}>`);
export const select = (name, more = "") =>
  field(name, `<select id="${name}" name="${name}" ${more}>${more.includes("multiple") ? "" : '<option value=""></option>'}${options(name)}</select>`);
export const form = (...rows) => `<form>${input("name")}${input("email")}${rows.join("")}<button>Submit application</button></form>`;
