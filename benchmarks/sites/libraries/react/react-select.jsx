import { createRoot } from "react-dom/client";
import Select from "react-select";
import AsyncSelect from "react-select/async";
import { Q, root, send } from "site-form";
import "./unstyled.css";

const row = (name, input) => <div className="field"><label htmlFor={name}>{Q[name].label}</label>{input}</div>;
const input = (name, type) => row(name, <input id={name} name={name} type={type} required />);
const select = (name, Widget, props) => row(name, <Widget inputId={name} name={name} required {...props} />);
const findCountries = async (text) => (await fetch(`/api/countries?q=${encodeURIComponent(text)}`)).json();

function submit(event) {
  event.preventDefault();
  send(new FormData(event.currentTarget));
}

createRoot(root).render(
  <form onSubmit={submit}>
    {input("first_name", "text")}
    {input("last_name", "text")}
    {input("email", "email")}
    {select("country", AsyncSelect, { loadOptions: findCountries })}
    {select("sponsorship", Select, { options: Q.sponsorship.options })}
    {select("shifts", Select, { options: Q.shifts.options, isMulti: true })}
    {input("resume", "file")}
    <button type="submit">Submit application</button>
  </form>,
);
