import Form from "@rjsf/core";
import { dataURItoBlob } from "@rjsf/utils";
import validator from "@rjsf/validator-ajv8";
import { createRoot } from "react-dom/client";
import { Q, root, send } from "site-form";

const text = (name, more) => ({ type: "string", title: Q[name].label, ...more });
const oneOf = (name) => ({ oneOf: Q[name].options.map(({ value, label }) => ({ const: value, title: label })) });
const schema = {
  type: "object",
  required: Object.keys(Q),
  properties: {
    name: text("name"),
    email: text("email", { format: "email" }),
    authorized: text("authorized", oneOf("authorized")),
    team: text("team", oneOf("team")),
    shifts: { type: "array", title: Q.shifts.label, items: { type: "string", ...oneOf("shifts") }, uniqueItems: true, minItems: 1 },
    start: text("start", { format: "date" }),
    resume: text("resume", { format: "data-url" }),
  },
};
const uiSchema = { authorized: { "ui:widget": "radio" }, shifts: { "ui:widget": "checkboxes" } };
const submit = ({ formData }) => send({ ...formData, resume: dataURItoBlob(formData.resume).blob });

createRoot(root).render(<Form schema={schema} uiSchema={uiSchema} validator={validator} onSubmit={submit} />);
