import { createRoot } from "react-dom/client";
import * as R from "rsuite";
import "rsuite/dist/rsuite.min.css";
import { Q, root } from "site-form";
import { isoDate, useAnswers } from "./answers.js";

function Application() {
  const { set, submit } = useAnswers();
  const field = (name, props) => (
    <R.Form.Group controlId={name}>
      <R.Form.Label>{Q[name].label} *</R.Form.Label>
      <R.Form.Control name={name} onChange={(value) => set(name, value)} {...props} />
    </R.Form.Group>
  );
  return (
    <R.Form onSubmit={(_, event) => submit(event)}>
      {field("name")}
      {field("email", { type: "email" })}
      {field("country", { accepter: R.InputPicker, data: Q.country.options })}
      {field("sponsorship", { accepter: R.SelectPicker, data: Q.sponsorship.options })}
      {field("shifts", { accepter: R.CheckPicker, data: Q.shifts.options })}
      {field("start", { accepter: R.DatePicker, onChange: (date) => set("start", isoDate(date)) })}
      {field("resume", { accepter: R.Uploader, autoUpload: false, action: "", onChange: (files) => set("resume", files.at(-1)?.blobFile) })}
      <R.Button type="submit" appearance="primary">Submit application</R.Button>
    </R.Form>
  );
}

createRoot(root).render(<Application />);
