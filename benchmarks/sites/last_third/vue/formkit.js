import { defaultConfig, plugin } from "@formkit/vue";
import { createApp } from "vue/dist/vue.esm-bundler.js";
import { Q, root, send } from "site-form";

const template = `
<FormKit type="form" submit-label="Submit application" @submit="submit">
  <FormKit type="text" v-bind="field('name')" />
  <FormKit type="email" v-bind="field('email')" validation="required|email" />
  <FormKit type="tel" v-bind="field('phone')" help="We only call about this application." />
  <FormKit type="radio" v-bind="field('authorized')" :options="Q.authorized.options" />
  <FormKit type="select" v-bind="field('sponsorship')" :options="Q.sponsorship.options" placeholder="Choose one" />
  <FormKit type="textarea" v-bind="field('motive')" />
  <FormKit type="file" v-bind="field('resume')" accept=".pdf,.docx" />
  <FormKit type="checkbox" v-bind="field('consent')" validation="accepted" />
</FormKit>`;

const field = (name) => ({ name, label: `${Q[name].label} *`, validation: "required" });
const submit = (answers) => send({ ...answers, resume: answers.resume[0].file });

// With no icon loader, FormKit fetches nothing from its CDN.
createApp({ template, setup: () => ({ Q, field, submit }) })
  .use(plugin, defaultConfig({ iconLoader: () => undefined }))
  .mount(root);
