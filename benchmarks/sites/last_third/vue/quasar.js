import { QBtn, QFile, QForm, QInput, QOptionGroup, QSelect, QToggle, Quasar } from "quasar";
import "quasar/dist/quasar.css";
import { createApp, reactive } from "vue/dist/vue.esm-bundler.js";
import { Q, root, send } from "site-form";

const template = `
<q-form class="q-gutter-md" @submit="send(answers)">
  <q-input v-for="name in ['first_name', 'last_name', 'email']" v-model="answers[name]" v-bind="field(name)" />
  <div>
    <div>{{ Q.authorized.label }} *</div>
    <q-option-group v-model="answers.authorized" :options="Q.authorized.options" inline />
  </div>
  <q-select v-for="name in ['sponsorship', 'team']" v-model="answers[name]" v-bind="field(name)"
    :options="Q[name].options" emit-value map-options />
  <q-file v-model="answers.resume" v-bind="field('resume')" />
  <q-toggle v-model="answers.consent" :true-value="true" :false-value="null" :indeterminate-value="0"
    :label="Q.consent.label + ' *'" />
  <div><q-btn label="Submit application" type="submit" color="primary" /></div>
</q-form>`;

const field = (name) => ({ label: `${Q[name].label} *`, filled: true, rules: [(value) => !!value || "Required"] });
const setup = () => ({ Q, send, field, answers: reactive({ authorized: null, consent: null }) });
const components = { QBtn, QFile, QForm, QInput, QOptionGroup, QSelect, QToggle };

createApp({ template, setup }).use(Quasar, { components }).mount(root);
