import * as C from "@cloudscape-design/components";
import { createRoot } from "react-dom/client";
import { Q, root } from "site-form";
import { useAnswers } from "./answers.js";

const Field = ({ name, children }) => <C.FormField label={`${Q[name].label} *`}>{children}</C.FormField>;

function Application() {
  const { answers, set, submit } = useAnswers();
  const plain = (name) => ({ value: answers[name] ?? "", onChange: ({ detail }) => set(name, detail.value) });
  const chosen = (name) => Q[name].options.filter(({ value }) => [answers[name]].flat().includes(value));
  const list = (name) => ({ options: Q[name].options, placeholder: "Choose an option" });
  const one = (name) => ({ ...list(name), selectedOption: chosen(name)[0] ?? null, onChange: ({ detail }) => set(name, detail.selectedOption.value) });
  return (
    <form onSubmit={submit}>
      <Field name="name"><C.Input {...plain("name")} /></Field>
      <Field name="email"><C.Input type="email" {...plain("email")} /></Field>
      <Field name="country"><C.Select filteringType="auto" {...one("country")} /></Field>
      <Field name="authorized"><C.Tiles items={Q.authorized.options} {...plain("authorized")} /></Field>
      <Field name="sponsorship"><C.Select {...one("sponsorship")} /></Field>
      <Field name="shifts">
        <C.Multiselect {...list("shifts")} selectedOptions={chosen("shifts")} onChange={({ detail }) => set("shifts", detail.selectedOptions.map(({ value }) => value))} />
      </Field>
      <Field name="start"><C.DatePicker placeholder="YYYY/MM/DD" {...plain("start")} /></Field>
      <Field name="resume">
        <C.FileUpload value={answers.resume ?? []} i18nStrings={{ uploadButtonText: () => "Choose file" }} onChange={({ detail }) => set("resume", detail.value)} />
      </Field>
      <C.Button variant="primary" formAction="submit">Submit application</C.Button>
    </form>
  );
}

createRoot(root).render(<Application />);
