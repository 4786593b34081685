// react-phone-number-input, react-datepicker, Downshift and react-dropzone.
import { useSelect } from "downshift";
import { useState } from "react";
import DatePicker from "react-datepicker";
import "react-datepicker/dist/react-datepicker.css";
import { createRoot } from "react-dom/client";
import { useDropzone } from "react-dropzone";
import PhoneInput from "react-phone-number-input";
import "react-phone-number-input/style.css";
import { Q, root, send } from "site-form";
import { isoDay } from "./shared.js";

const Row = ({ name, children }) => <div><label htmlFor={name}>{Q[name].label}</label>{children}</div>;

function Application() {
  const [values, setValues] = useState({});
  const set = (name) => (value) => setValues((old) => ({ ...old, [name]: value }));
  const list = useSelect({ items: Q.sponsorship.options, itemToString: (item) => item?.label });
  const zone = useDropzone();
  function submit(event) {
    event.preventDefault();
    const { start, born } = values;
    send({ ...values, start: isoDay(start), born: isoDay(born), sponsorship: list.selectedItem?.value, resume: zone.acceptedFiles[0] });
  }
  return (
    <form onSubmit={submit}>
      {["name", "email"].map((name) => <Row key={name} name={name}><input id={name} onChange={(event) => set(name)(event.target.value)} /></Row>)}
      <Row name="phone"><PhoneInput id="phone" defaultCountry="GB" flagComponent={() => null} value={values.phone} onChange={set("phone")} /></Row>
      <Row name="start"><DatePicker id="start" selected={values.start} onChange={set("start")} /></Row>
      <Row name="born"><DatePicker id="born" dateFormat="dd/MM/yyyy" selected={values.born} onChange={set("born")} /></Row>
      <div>
        <label {...list.getLabelProps()}>{Q.sponsorship.label}</label>
        <div {...list.getToggleButtonProps()}>{list.selectedItem?.label ?? "Answer"}</div>
        <ul {...list.getMenuProps()}>
          {list.isOpen && Q.sponsorship.options.map((item, index) => <li key={item.value} {...list.getItemProps({ item, index })}>{item.label}</li>)}
        </ul>
      </div>
      <section>
        <h4>{Q.resume.label}</h4>
        <div {...zone.getRootProps()}><input {...zone.getInputProps()} /><p>Drag 'n' drop some files here, or click to select files</p></div>
        <ul>{zone.acceptedFiles.map((file) => <li key={file.name}>{file.path} - {file.size} bytes</li>)}</ul>
      </section>
      <button>Submit application</button>
    </form>
  );
}
createRoot(root).render(<Application />);
