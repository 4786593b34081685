import Buefy from "buefy";
import "buefy/dist/css/buefy.css";
import { createApp, reactive } from "vue/dist/vue.esm-bundler.js";
import { Q, root, send } from "site-form";

const template = `<form @submit.prevent="submit">
<b-field :label="label('name')"><b-input v-model="a.name" required /></b-field>
<b-field :label="label('email')"><b-input v-model="a.email" type="email" required /></b-field>
<b-field :label="label('country')">
  <b-autocomplete v-model="search" :data="countries()" field="label" open-on-focus @select="(o) => (a.country = o?.value)" />
</b-field>
<b-field :label="label('authorized')">
  <b-radio-button v-for="o in Q.authorized.options" v-model="a.authorized" :native-value="o.value">{{ o.label }}</b-radio-button>
</b-field>
<b-field :label="label('team')">
  <b-dropdown v-model="a.team" aria-role="list">
    <template #trigger><b-button :label="Q.team.options.find((o) => o.value === a.team)?.label ?? 'Select a team'" /></template>
    <b-dropdown-item v-for="o in Q.team.options" :value="o.value" aria-role="listitem">{{ o.label }}</b-dropdown-item>
  </b-dropdown>
</b-field>
<b-field :label="label('start')"><b-datepicker v-model="a.start" placeholder="Click to select..." /></b-field>
<b-field :label="label('motive')"><b-input v-model="a.motive" type="textarea" maxlength="200" required /></b-field>
<b-field :label="label('resume')">
  <b-upload v-model="a.resume" drag-drop><p>{{ a.resume?.name ?? "Drop your file here or click to upload" }}</p></b-upload>
</b-field>
<b-field><b-switch v-model="a.consent" required>{{ Q.consent.label }}</b-switch></b-field>
<b-button native-type="submit" type="is-primary">Submit application</b-button></form>`;

const a = reactive({ consent: false });
createApp({
  template,
  data: () => ({ Q, a, search: "" }),
  methods: {
    label: (name) => `${Q[name].label} *`,
    countries() {
      return Q.country.options.filter(({ label }) => label.toLowerCase().includes(this.search.toLowerCase()));
    },
    submit: () => send({ ...a, start: a.start?.toLocaleDateString("sv") }),
  },
}).use(Buefy).mount(root);
