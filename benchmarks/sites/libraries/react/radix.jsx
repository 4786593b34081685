import { Checkbox, Form, Label, RadioGroup, Select, Switch } from "radix-ui";
import { createRoot } from "react-dom/client";
import { Q, root, send } from "site-form";
import "./unstyled.css";

function Input({ name, type = "text" }) {
  return (
    <Form.Field name={name} className="field">
      <Form.Label>{Q[name].label}</Form.Label>
      <Form.Control type={type} required />
      <Form.Message match="valueMissing" />
      <Form.Message match="typeMismatch" />
    </Form.Field>
  );
}

function Choice({ name }) {
  return (
    <div className="field">
      <Label.Root htmlFor={name}>{Q[name].label}</Label.Root>
      <Select.Root name={name} required>
        <Select.Trigger id={name}><Select.Value placeholder="Select…" /><Select.Icon /></Select.Trigger>
        <Select.Portal>
          <Select.Content className="popup">
            <Select.Viewport>
              {Q[name].options.map(({ value, label }) => (
                <Select.Item key={value} value={value}><Select.ItemText>{label}</Select.ItemText></Select.Item>
              ))}
            </Select.Viewport>
          </Select.Content>
        </Select.Portal>
      </Select.Root>
    </div>
  );
}

function submit(event) {
  event.preventDefault();
  send(new FormData(event.currentTarget));
}

createRoot(root).render(
  <Form.Root onSubmit={submit}>
    <Input name="first_name" />
    <Input name="last_name" />
    <Input name="email" type="email" />
    <div className="field">
      <span id="authorized-label">{Q.authorized.label}</span>
      <RadioGroup.Root name="authorized" required aria-labelledby="authorized-label">
        {Q.authorized.options.map(({ value, label }) => (
          <div key={value}>
            <RadioGroup.Item id={`authorized-${value}`} value={value} className="toggle" />
            <label htmlFor={`authorized-${value}`}>{label}</label>
          </div>
        ))}
      </RadioGroup.Root>
    </div>
    <Choice name="sponsorship" />
    <Choice name="team" />
    <Input name="resume" type="file" />
    <p>
      <Switch.Root id="alerts" name="alerts" defaultChecked className="toggle"><Switch.Thumb /></Switch.Root>
      <label htmlFor="alerts">{Q.alerts.label}</label>
    </p>
    <p>
      <Checkbox.Root id="consent" name="consent" required className="toggle"><Checkbox.Indicator /></Checkbox.Root>
      <label htmlFor="consent">{Q.consent.label}</label>
    </p>
    <Form.Submit>Submit application</Form.Submit>
  </Form.Root>,
);
