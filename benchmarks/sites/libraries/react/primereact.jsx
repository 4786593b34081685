import { Button } from "primereact/button";
import { Calendar } from "primereact/calendar";
import { Checkbox } from "primereact/checkbox";
import { Dropdown } from "primereact/dropdown";
import { FileUpload } from "primereact/fileupload";
import { InputText } from "primereact/inputtext";
import { SelectButton } from "primereact/selectbutton";
import "primereact/resources/themes/lara-light-blue/theme.css";
import dayjs from "dayjs";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { Q, root, send } from "site-form";
import "./unstyled.css";

function Application() {
  const [answers, setAnswers] = useState({});
  const [tried, setTried] = useState(false);
  const set = (name, value) => setAnswers((before) => ({ ...before, [name]: value }));
  const invalid = (name) => tried && !answers[name];
  const bind = (name, blank = null) => ({
    value: answers[name] ?? blank,
    invalid: invalid(name),
    onChange: (event) => set(name, event.target.value),
  });
  const row = (name, input) => (
    <div className="field">
      <label htmlFor={name}>{Q[name].label} *</label>
      {input}
      {invalid(name) && <small className="p-error">This field is required.</small>}
    </div>
  );

  function submit(event) {
    event.preventDefault();
    setTried(true);
    if (Object.keys(Q).every((name) => answers[name])) {
      send({ ...answers, start: dayjs(answers.start).format("MM/DD/YYYY") });
    }
  }

  return (
    <form onSubmit={submit}>
      {row("first_name", <InputText id="first_name" {...bind("first_name", "")} />)}
      {row("last_name", <InputText id="last_name" {...bind("last_name", "")} />)}
      {row("email", <InputText id="email" {...bind("email", "")} />)}
      {row("authorized", <SelectButton id="authorized" options={Q.authorized.options} {...bind("authorized")} />)}
      {row("sponsorship", (
        <Dropdown inputId="sponsorship" placeholder="Select" options={Q.sponsorship.options} {...bind("sponsorship")} />
      ))}
      {row("start", <Calendar inputId="start" {...bind("start")} />)}
      {row("resume", (
        <FileUpload
          id="resume"
          name="file"
          url="/api/uploads"
          emptyTemplate={<p>Drag and drop a file here to upload.</p>}
          onUpload={({ xhr }) => set("resume", JSON.parse(xhr.response).id)}
        />
      ))}
      {row("consent", (
        <Checkbox inputId="consent" checked={Boolean(answers.consent)} onChange={(e) => set("consent", e.checked)} />
      ))}
      <Button type="submit" label="Submit application" />
    </form>
  );
}

createRoot(root).render(<Application />);
