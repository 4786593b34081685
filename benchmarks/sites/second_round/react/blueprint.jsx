import * as B from "@blueprintjs/core";
import "@blueprintjs/core/lib/css/blueprint.css";
import { MultiSelect, Select, Suggest } from "@blueprintjs/select";
import "@blueprintjs/select/lib/css/blueprint-select.css";
import { createRoot } from "react-dom/client";
import { Q, root } from "site-form";
import { useAnswers } from "./answers.js";

const Group = ({ name, children }) => <B.FormGroup label={Q[name].label} labelFor={name} labelInfo="(required)">{children}</B.FormGroup>;
const item = ({ value, label }, { handleClick, modifiers }) => (
  <B.MenuItem key={value} text={label} active={modifiers.active} onClick={handleClick} roleStructure="listoption" />
);
const list = (name) => ({
  items: Q[name].options,
  itemRenderer: item,
  itemPredicate: (query, { label }) => label.toLowerCase().includes(query.toLowerCase()),
});

function Application() {
  const { answers, set, submit } = useAnswers();
  const text = (name) => ({ id: name, onChange: (event) => set(name, event.target.value) });
  const chosen = (name) => Q[name].options.filter(({ value }) => [answers[name]].flat().includes(value));
  const shifts = answers.shifts ?? [];
  const toggleShift = ({ value }) => set("shifts", shifts.includes(value) ? shifts.filter((other) => other !== value) : [...shifts, value]);
  return (
    <form onSubmit={submit}>
      <Group name="name"><B.InputGroup {...text("name")} /></Group>
      <Group name="email"><B.InputGroup type="email" {...text("email")} /></Group>
      <Group name="country">
        <Suggest {...list("country")} inputProps={{ id: "country" }} inputValueRenderer={({ label }) => label} onItemSelect={({ value }) => set("country", value)} />
      </Group>
      <B.RadioGroup label={`${Q.authorized.label} (required)`} options={Q.authorized.options} selectedValue={answers.authorized} onChange={text("authorized").onChange} />
      <Group name="team">
        <Select {...list("team")} onItemSelect={({ value }) => set("team", value)}>
          <B.Button id="team" text={chosen("team")[0]?.label ?? "Select a team"} endIcon="double-caret-vertical" />
        </Select>
      </Group>
      <Group name="shifts">
        <MultiSelect {...list("shifts")} selectedItems={chosen("shifts")} tagRenderer={({ label }) => label} onItemSelect={toggleShift} onRemove={toggleShift} />
      </Group>
      <Group name="resume">
        <B.FileInput text={answers.resume?.name ?? "Choose file..."} onInputChange={(event) => set("resume", event.target.files[0])} />
      </Group>
      <B.Switch label={`${Q.consent.label} (required)`} onChange={(event) => set("consent", event.target.checked ? "on" : "")} />
      <B.Button type="submit" intent="primary" text="Submit application" />
    </form>
  );
}

createRoot(root).render(<Application />);
