import { useState } from "react";
import * as A from "react-aria-components";
import { createRoot } from "react-dom/client";
import { Q, root, send } from "site-form";

const list = (name) => (
  <A.Popover style={{ background: "white" }}>
    <A.ListBox>{Q[name].options.map(({ value, label }) => <A.ListBoxItem key={value} id={value}>{label}</A.ListBoxItem>)}</A.ListBox>
  </A.Popover>
);

function Application() {
  const [resume, setResume] = useState(null);
  function submit(event) {
    event.preventDefault();
    const answers = new FormData(event.currentTarget);
    answers.set("resume", resume);
    send(answers);
  }
  return (
    <A.Form onSubmit={submit}>
      {["name", "email"].map((name) => <A.TextField key={name} name={name} isRequired><A.Label>{Q[name].label}</A.Label><A.Input /></A.TextField>)}
      <A.ComboBox name="country"><A.Label>{Q.country.label}</A.Label><div><A.Input /><A.Button>▼</A.Button></div>{list("country")}</A.ComboBox>
      <A.RadioGroup name="authorized">
        <A.Label>{Q.authorized.label}</A.Label>
        {Q.authorized.options.map(({ value, label }) => <A.Radio key={value} value={value}>{label}</A.Radio>)}
      </A.RadioGroup>
      <A.Select name="sponsorship" isRequired><A.Label>{Q.sponsorship.label}</A.Label><A.Button><A.SelectValue /></A.Button>{list("sponsorship")}</A.Select>
      <A.DateField name="start" isRequired>
        <A.Label>{Q.start.label}</A.Label>
        <A.DateInput>{(segment) => <A.DateSegment segment={segment} />}</A.DateInput>
      </A.DateField>
      <div>
        <A.Label>{Q.resume.label}</A.Label>
        <A.FileTrigger onSelect={(files) => setResume(files[0])}><A.Button>Select a file</A.Button></A.FileTrigger>
        {resume?.name}
      </div>
      <div><A.Switch name="relocate" value="Yes">{Q.relocate.label}</A.Switch></div>
      <div><A.Checkbox name="consent" value="Yes">{Q.consent.label}</A.Checkbox></div>
      <A.Button type="submit">Submit application</A.Button>
    </A.Form>
  );
}
createRoot(root).render(<Application />);
