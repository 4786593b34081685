import { useState } from "react";
import {
  Button, Checkbox, ComboBox, DateField, DateInput, DateSegment, FieldError, FileTrigger, Form, Input, Label,
  ListBox, ListBoxItem, Popover, Radio, RadioGroup, Select, SelectValue, TextField,
} from "react-aria-components";
import { createRoot } from "react-dom/client";
import { Q, root, send } from "site-form";
import "./react-aria.css";

const list = (name) => (
  <Popover>
    <ListBox>{Q[name].options.map(({ value, label }) => <ListBoxItem key={value} id={value}>{label}</ListBoxItem>)}</ListBox>
  </Popover>
);

function Application() {
  const [resume, setResume] = useState();
  const submit = (event) => {
    event.preventDefault();
    send({ ...Object.fromEntries(new FormData(event.currentTarget)), resume });
  };
  return (
    <Form onSubmit={submit}>
      {["first_name", "last_name", "email"].map((name) => (
        <TextField key={name} name={name} type={name === "email" ? "email" : "text"} isRequired>
          <Label>{Q[name].label}</Label><Input /><FieldError />
        </TextField>
      ))}
      <ComboBox name="country" isRequired>
        <Label>{Q.country.label}</Label><div><Input /><Button>▼</Button></div><FieldError />{list("country")}
      </ComboBox>
      <RadioGroup name="authorized" isRequired>
        <Label>{Q.authorized.label}</Label>
        {Q.authorized.options.map(({ value, label }) => <Radio key={value} value={value}>{label}</Radio>)}
        <FieldError />
      </RadioGroup>
      <Select name="sponsorship" isRequired>
        <Label>{Q.sponsorship.label}</Label>
        <Button><SelectValue /><span aria-hidden="true">▼</span></Button><FieldError />{list("sponsorship")}
      </Select>
      <DateField name="start" isRequired>
        <Label>{Q.start.label}</Label>
        <DateInput>{(segment) => <DateSegment segment={segment} />}</DateInput><FieldError />
      </DateField>
      <div>
        <Label>{Q.resume.label} *</Label>
        <FileTrigger onSelect={(files) => setResume(files[0])}><Button>Select a file</Button></FileTrigger> {resume?.name}
      </div>
      <Checkbox name="consent" isRequired>{Q.consent.label}</Checkbox>
      <Button type="submit">Submit application</Button>
    </Form>
  );
}

createRoot(root).render(<Application />);
