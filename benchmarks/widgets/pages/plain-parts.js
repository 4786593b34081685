// GOV.UK's accessible autocomplete, Slim Select, Pikaday, Quill and FilePond.
import autocomplete from "accessible-autocomplete";
import "accessible-autocomplete/dist/accessible-autocomplete.min.css";
import * as FilePond from "filepond";
import "filepond/dist/filepond.css";
import Pikaday from "pikaday";
import "pikaday/css/pikaday.css";
import Quill from "quill";
import "quill/dist/quill.snow.css";
import { root, send } from "site-form";
import SlimSelect from "slim-select";
import "slim-select/styles";
import { field, form, input, isoDay, select } from "./shared.js";

root.innerHTML = form(
  select("country"), select("sponsorship"), select("shifts", "multiple"), input("start"),
  field("motive", '<div id="motive"></div>'), field("resume", '<input type="file" id="resume" name="resume">'),
);
const get = (name) => document.getElementById(name);
autocomplete.enhanceSelectElement({ selectElement: get("country"), defaultValue: "" });
for (const name of ["sponsorship", "shifts"]) new SlimSelect({ select: get(name) });
const start = new Pikaday({ field: get("start") });
const editor = new Quill(get("motive"), { theme: "snow" });
FilePond.create(get("resume"), { storeAsFile: true, credits: false });
root.firstChild.onsubmit = (event) => {
  event.preventDefault();
  const answers = new FormData(event.target);
  answers.set("start", isoDay(start.getDate()));
  answers.set("motive", editor.getText());
  send(answers);
};
