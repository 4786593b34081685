import * as C from "@carbon/react";
import { createRoot } from "react-dom/client";
import { Q, root } from "site-form";
import { isoDate, useAnswers } from "./answers.js";
import "./carbon.css";

const label = (name) => `${Q[name].label} (required)`;

function Application() {
  const { set, submit } = useAnswers();
  const text = (name) => ({ id: name, labelText: label(name), onChange: (event) => set(name, event.target.value) });
  const list = (name) => ({ id: name, titleText: label(name), items: Q[name].options, itemToString: (item) => item?.label ?? "" });
  const one = (name) => ({ ...list(name), onChange: ({ selectedItem }) => set(name, selectedItem?.value) });
  return (
    <C.Form onSubmit={submit}>
      <C.Stack gap={5}>
        <C.TextInput {...text("name")} />
        <C.TextInput type="email" {...text("email")} />
        <C.ComboBox {...one("country")} />
        <C.RadioButtonGroup name="authorized" legendText={label("authorized")} onChange={(value) => set("authorized", value)}>
          {Q.authorized.options.map((option) => <C.RadioButton key={option.value} id={option.value} value={option.value} labelText={option.label} />)}
        </C.RadioButtonGroup>
        <C.Dropdown label="Choose an option" {...one("sponsorship")} />
        <C.MultiSelect label="Choose options" {...list("shifts")} onChange={({ selectedItems }) => set("shifts", selectedItems.map((item) => item.value))} />
        <C.DatePicker datePickerType="single" onChange={([date]) => set("start", isoDate(date))}>
          <C.DatePickerInput id="start" labelText={label("start")} placeholder="mm/dd/yyyy" />
        </C.DatePicker>
        <C.TextArea enableCounter maxCount={500} {...text("motive")} />
        <C.FileUploader labelTitle={label("resume")} labelDescription="Max file size is 5 MB." buttonLabel="Add file" filenameStatus="edit"
          iconDescription="Delete file" onChange={(event) => set("resume", event.target.files[0])} />
        <C.Checkbox id="consent" labelText={label("consent")} onChange={(_, { checked }) => set("consent", checked ? "on" : "")} />
        <C.Button type="submit">Submit application</C.Button>
      </C.Stack>
    </C.Form>
  );
}

createRoot(root).render(<Application />);
