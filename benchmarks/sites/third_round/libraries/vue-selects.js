import Multiselect from "@vueform/multiselect";
import "@vueform/multiselect/themes/default.css";
import VueSelect from "vue-select";
import "vue-select/dist/vue-select.css";
import { createApp, reactive } from "vue/dist/vue.esm-bundler.js";
import { Q, root, send } from "site-form";

const row = (name, control) => `<div style="margin:12px 0"><div>${Q[name].label} *</div>${control}</div>`;
const list = (tag, name, more = "") => row(name, `<${tag} v-model="a.${name}" :options="Q.${name}.options" ${more} />`);
const template = `<form @submit.prevent="send({ ...a })">
${row("name", '<input v-model="a.name">')}${row("email", '<input v-model="a.email">')}
${list("VueSelect", "country", ':reduce="(option) => option.value"')}
${list("Multiselect", "sponsorship")}${list("Multiselect", "shifts", 'mode="tags" searchable')}
${row("resume", '<input type="file" @change="a.resume = $event.target.files[0]">')}
<button>Submit application</button></form>`;

createApp({ template, components: { VueSelect, Multiselect }, setup: () => ({ Q, send, a: reactive({ shifts: [] }) }) }).mount(root);
