import { Checkbox, Combobox, Field, Fieldset, Form, Radio, RadioGroup, Select, Switch } from "@base-ui/react";
import { createRoot } from "react-dom/client";
import { Q, root, send } from "site-form";

const box = { display: "inline-block", width: 18, height: 18, border: "1px solid" };
const paper = { background: "white", border: "1px solid" };
const field = (name, control) => <Field.Root name={name}><Field.Label>{Q[name].label}</Field.Label>{control}</Field.Root>;
const tick = (name, control) => <Field.Root name={name}><Field.Label>{control}{Q[name].label}</Field.Label></Field.Root>;

createRoot(root).render(
  <Form onSubmit={(event) => (event.preventDefault(), send(new FormData(event.currentTarget)))}>
    {field("name", <Field.Control required />)}
    {field("email", <Field.Control required />)}
    {field("country", <Combobox.Root items={Q.country.options}><Combobox.Input /><Combobox.Trigger aria-label="Open">▾</Combobox.Trigger>
      <Combobox.Portal><Combobox.Positioner><Combobox.Popup style={paper}><Combobox.List>
        {(item) => <Combobox.Item key={item.value} value={item}>{item.label}</Combobox.Item>}
      </Combobox.List></Combobox.Popup></Combobox.Positioner></Combobox.Portal>
    </Combobox.Root>)}
    <Field.Root name="authorized"><Fieldset.Root render={<RadioGroup />}><Fieldset.Legend>{Q.authorized.label}</Fieldset.Legend>
      {Q.authorized.options.map(({ value, label }) => <label key={value}><Radio.Root value={value} style={box} />{label}</label>)}
    </Fieldset.Root></Field.Root>
    {field("sponsorship", <Select.Root items={Q.sponsorship.options}><Select.Trigger><Select.Value placeholder="Pick one" /></Select.Trigger>
      <Select.Portal><Select.Positioner><Select.Popup style={paper}>
        {Q.sponsorship.options.map(({ value, label }) => <Select.Item key={value} value={value}><Select.ItemText>{label}</Select.ItemText></Select.Item>)}
      </Select.Popup></Select.Positioner></Select.Portal>
    </Select.Root>)}
    {tick("relocate", <Switch.Root style={box} />)}
    {tick("consent", <Checkbox.Root style={box} />)}
    <button type="submit">Submit application</button>
  </Form>,
);
