import * as F from "@fluentui/react-components";
import { DatePicker } from "@fluentui/react-datepicker-compat";
import { createRoot } from "react-dom/client";
import { Q, root } from "site-form";
import { isoDate, useAnswers } from "./answers.js";

const Field = ({ name, children }) => <F.Field label={Q[name].label} required>{children}</F.Field>;
const options = (name) => Q[name].options.map(({ value, label }) => <F.Option key={value} value={value}>{label}</F.Option>);

function Application() {
  const { set, submit } = useAnswers();
  const text = (name) => ({ onChange: (_, { value }) => set(name, value) });
  const list = (name) => ({ placeholder: "Select", onOptionSelect: (_, { selectedOptions }) => set(name, selectedOptions) });
  return (
    <form onSubmit={submit}>
      <Field name="name"><F.Input {...text("name")} /></Field>
      <Field name="email"><F.Input type="email" {...text("email")} /></Field>
      <Field name="country"><F.Combobox {...list("country")}>{options("country")}</F.Combobox></Field>
      <Field name="authorized">
        <F.RadioGroup {...text("authorized")}>{Q.authorized.options.map((option) => <F.Radio key={option.value} {...option} />)}</F.RadioGroup>
      </Field>
      <Field name="sponsorship"><F.Dropdown {...list("sponsorship")}>{options("sponsorship")}</F.Dropdown></Field>
      <Field name="shifts"><F.Dropdown multiselect {...list("shifts")}>{options("shifts")}</F.Dropdown></Field>
      <Field name="start"><DatePicker placeholder="Select a date..." onSelectDate={(date) => set("start", isoDate(date))} /></Field>
      <Field name="resume">{(props) => <input type="file" {...props} onChange={(event) => set("resume", event.target.files[0])} />}</Field>
      <F.Checkbox required label={Q.consent.label} onChange={(_, { checked }) => set("consent", checked ? "on" : "")} />
      <F.Button type="submit" appearance="primary">Submit application</F.Button>
    </form>
  );
}

createRoot(root).render(<F.FluentProvider theme={F.webLightTheme}><Application /></F.FluentProvider>);
