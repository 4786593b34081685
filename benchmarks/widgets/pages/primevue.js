import Aura from "@primeuix/themes/aura";
import { Checkbox, DatePicker, InputText, MultiSelect, Select, SelectButton, ToggleSwitch } from "primevue";
import PrimeVue from "primevue/config";
import { mount } from "./vue.js";

const row = (tag, name, more = "") =>
  `<div><label for="${name}">{{ Q.${name}.label }}</label><br><${tag} ${tag === "InputText" ? "id" : "input-id"}="${name}" v-model="v.${name}" ${more} /></div>`;
const list = (tag, name, more = "") => row(tag, name, `:options="Q.${name}.options" option-label="label" option-value="value" ${more}`);
mount(
  `<form @submit.prevent="submit">
    ${row("InputText", "name")} ${row("InputText", "email")} ${list("PrimeSelect", "country", 'filter placeholder="Where you live"')}
    ${list("SelectButton", "authorized")} ${list("PrimeSelect", "sponsorship")} ${list("MultiSelect", "shifts", 'placeholder="Select shifts"')}
    ${row("DatePicker", "start", 'date-format="dd/mm/yy" show-icon')} ${row("ToggleSwitch", "relocate")} ${row("Checkbox", "consent", "binary")}
    <button>Submit application</button>
  </form>`,
  {
    components: { Checkbox, DatePicker, InputText, MultiSelect, PrimeSelect: Select, SelectButton, ToggleSwitch },
    install: (app) => app.use(PrimeVue, { theme: { preset: Aura } }),
  },
);
