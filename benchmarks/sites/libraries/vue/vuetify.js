import { createApp, reactive } from "vue/dist/vue.esm-bundler.js";
import "vuetify/styles";
import { createVuetify } from "vuetify";
import {
  VAutocomplete, VBtn, VCheckbox, VFileInput, VForm, VRadio, VRadioGroup, VSelect, VTextField,
} from "vuetify/components";
import { aliases, mdi } from "vuetify/iconsets/mdi-svg";
import { Q, root, send } from "site-form";

const template = `
<v-form @submit.prevent="submit">
  <v-text-field v-for="name in ['first_name', 'last_name', 'email']" v-model="answers[name]" v-bind="field(name)" />
  <v-autocomplete v-model="answers.country" v-bind="list('country')" />
  <v-radio-group v-model="answers.authorized" v-bind="field('authorized')" inline>
    <v-radio v-for="option in Q.authorized.options" v-bind="option" />
  </v-radio-group>
  <v-select v-model="answers.sponsorship" v-bind="list('sponsorship')" />
  <v-select v-model="answers.team" v-bind="list('team')" />
  <v-file-input v-model="answers.resume" v-bind="field('resume')" />
  <v-checkbox v-model="answers.consent" v-bind="field('consent')" />
  <v-btn type="submit">Submit application</v-btn>
</v-form>`;

function setup() {
  const answers = reactive({});
  const required = (value) => [value].flat().some(Boolean) || "This field is required.";
  const field = (name) => ({ label: `${Q[name].label}*`, rules: [required] });
  const list = (name) => ({ ...field(name), items: Q[name].options, itemTitle: "label" });
  return { Q, answers, field, list, submit: async (event) => (await event).valid && send(answers) };
}

const vuetify = createVuetify({
  components: { VAutocomplete, VBtn, VCheckbox, VFileInput, VForm, VRadio, VRadioGroup, VSelect, VTextField },
  icons: { defaultSet: "mdi", aliases, sets: { mdi } },
});
createApp({ template, setup }).use(vuetify).mount(root);
