import { QBtn, QCheckbox, QFile, QForm, QInput, QOptionGroup, QSelect, QToggle, Quasar } from "quasar/dist/quasar.client.js";
import "quasar/dist/quasar.css";
import { mount } from "./vue.js";

const control = (tag, name, more = "") => `<div><q-${tag} v-model="v.${name}" :label="Q.${name}.label" ${more} /></div>`;
const select = (name, more = "") => control("select", name, `:options="Q.${name}.options" emit-value map-options ${more}`);
mount(
  `<q-form @submit="submit">
    ${control("input", "name")} ${control("input", "email")} ${select("country", "use-input")}
    <div><p>{{ Q.authorized.label }}</p><q-option-group v-model="v.authorized" :options="Q.authorized.options" /></div>
    ${select("sponsorship")} ${select("shifts", "multiple use-chips")} ${control("file", "resume")}
    ${control("toggle", "relocate")} ${control("checkbox", "consent")}
    <q-btn type="submit" label="Submit application" />
  </q-form>`,
  {
    components: { QBtn, QCheckbox, QFile, QForm, QInput, QOptionGroup, QSelect, QToggle },
    install: (app) => app.use(Quasar),
    values: { relocate: false, consent: false },
  },
);
