// vue-multiselect and Vue Datepicker.
import { VueDatePicker } from "@vuepic/vue-datepicker";
import "@vuepic/vue-datepicker/dist/main.css";
import Multiselect from "vue-multiselect";
import "vue-multiselect/dist/vue-multiselect.css";
import { mount } from "./vue.js";

const row = (name, control) => `<div><label>{{ Q.${name}.label }}</label>${control}</div>`;
const list = (tag, name, more = "") => row(name, `<${tag} v-model="v.${name}" :options="Q.${name}.options" label="label" ${more} />`);
mount(
  `<form @submit.prevent="submit">
    ${row("name", '<input v-model="v.name">')} ${row("email", '<input v-model="v.email">')} ${list("Multiselect", "country", 'track-by="value"')}
    ${list("Multiselect", "sponsorship", 'track-by="value" :searchable="false"')} ${list("Multiselect", "shifts", 'track-by="value" multiple')}
    ${row("start", '<VueDatePicker v-model="v.start" :time-config="{ enableTimePicker: false }" />')}
    <button>Submit application</button>
  </form>`,
  {
    components: { VueDatePicker, Multiselect },
    answers: (v) => ({ ...v, country: v.country?.value, sponsorship: v.sponsorship?.value, shifts: v.shifts?.map((one) => one.value) }),
  },
);
