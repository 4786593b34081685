import { Formio } from "@formio/js";
import "@formio/js/dist/formio.form.css";
import "bootstrap5/dist/css/bootstrap.css";
import { Q, root, send } from "site-form";

const field = (type, key, more) => ({ type, key, label: Q[key].label, input: true, validate: { required: true }, ...more });
const part = { required: true };
const components = [
  field("textfield", "name"),
  field("email", "email"),
  field("phoneNumber", "phone"),
  field("radio", "authorized", { values: Q.authorized.options }),
  field("select", "sponsorship", { data: { values: Q.sponsorship.options } }),
  field("selectboxes", "shifts", { values: Q.shifts.options }),
  field("day", "start", { fields: { month: { type: "select", ...part }, day: { type: "number", ...part }, year: { type: "number", ...part } } }),
  field("file", "resume", { storage: "base64" }),
  { type: "button", action: "submit", key: "submit", label: "Submit application" },
];

Formio.createForm(root, { components }).then((form) =>
  form.on("submit", async ({ data }) => {
    const [{ url, originalName }] = data.resume;
    const resume = new File([await (await fetch(url)).blob()], originalName);
    await send({ ...data, resume, shifts: Object.keys(data.shifts).filter((key) => data.shifts[key]) });
  }),
);
