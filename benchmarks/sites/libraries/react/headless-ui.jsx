import {
  Checkbox, Combobox, ComboboxInput, ComboboxOption, ComboboxOptions, Field, Fieldset, Input, Label, Legend,
  Listbox, ListboxButton, ListboxOption, ListboxOptions, Radio, RadioGroup,
} from "@headlessui/react";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { Controller, useForm } from "react-hook-form";
import { Q, root, send } from "site-form";
import "./unstyled.css";

const rules = { required: "This field is required." };
const labelOf = (name, value) => Q[name].options.find((option) => option.value === value)?.label;

function Application() {
  const { control, register, handleSubmit, formState } = useForm();
  const [query, setQuery] = useState("");
  const error = (name) => formState.errors[name] && <p role="alert">{formState.errors[name].message}</p>;
  const row = (name, input) => (
    <Field className="field"><Label>{Q[name].label} *</Label>{input}{error(name)}</Field>
  );
  const controlled = (name, draw) => (
    <Controller {...{ name, control, rules }} render={({ field }) => draw(field.value ?? null, field.onChange)} />
  );
  const countries = Q.country.options.filter(({ label }) => label.toLowerCase().includes(query.toLowerCase()));

  return (
    <form onSubmit={handleSubmit((answers) => send({ ...answers, resume: answers.resume[0] }))}>
      {row("first_name", <Input {...register("first_name", rules)} />)}
      {row("last_name", <Input {...register("last_name", rules)} />)}
      {row("email", <Input type="email" {...register("email", rules)} />)}
      {row("country", controlled("country", (value, onChange) => (
        <Combobox {...{ value, onChange }} onClose={() => setQuery("")}>
          <ComboboxInput
            displayValue={(code) => labelOf("country", code) ?? ""}
            onChange={(event) => setQuery(event.target.value)}
          />
          <ComboboxOptions anchor="bottom start" className="popup">
            {countries.map(({ value, label }) => <ComboboxOption key={value} value={value}>{label}</ComboboxOption>)}
          </ComboboxOptions>
        </Combobox>
      )))}
      <Fieldset className="field">
        <Legend>{Q.authorized.label} *</Legend>
        {controlled("authorized", (value, onChange) => (
          <RadioGroup {...{ value, onChange }}>
            {Q.authorized.options.map(({ value, label }) => (
              <Field key={value}><Radio value={value} className="toggle" /><Label>{label}</Label></Field>
            ))}
          </RadioGroup>
        ))}
        {error("authorized")}
      </Fieldset>
      {row("sponsorship", controlled("sponsorship", (value, onChange) => (
        <Listbox {...{ value, onChange }}>
          <ListboxButton>{labelOf("sponsorship", value) ?? "Choose one"}</ListboxButton>
          <ListboxOptions anchor="bottom start" className="popup">
            {Q.sponsorship.options.map(({ value, label }) => (
              <ListboxOption key={value} value={value}>{label}</ListboxOption>
            ))}
          </ListboxOptions>
        </Listbox>
      )))}
      {row("resume", <Input type="file" {...register("resume", rules)} />)}
      <Field>
        {controlled("consent", (value, onChange) => (
          <Checkbox checked={Boolean(value)} onChange={onChange} className="toggle" />
        ))}
        <Label>{Q.consent.label} *</Label>
        {error("consent")}
      </Field>
      <button type="submit">Submit application</button>
    </form>
  );
}

createRoot(root).render(<Application />);
