import { NButton, NCheckbox, NDatePicker, NForm, NFormItem, NInput, NRadio, NRadioGroup, NSelect, NUpload } from "naive-ui";
import { createApp, reactive, ref } from "vue/dist/vue.esm-bundler.js";
import { Q, root, send } from "site-form";

const template = `
<n-form ref="form" :model="answers" :rules="rules">
  <n-form-item v-for="name in ['first_name', 'last_name', 'email']" :label="Q[name].label" :path="name">
    <n-input v-model:value="answers[name]" />
  </n-form-item>
  <n-form-item :label="Q.authorized.label" path="authorized">
    <n-radio-group v-model:value="answers.authorized">
      <n-radio v-for="option in Q.authorized.options" v-bind="option" />
    </n-radio-group>
  </n-form-item>
  <n-form-item :label="Q.team.label" path="team">
    <n-select v-model:value="answers.team" :options="Q.team.options" />
  </n-form-item>
  <n-form-item :label="Q.start.label" path="start">
    <n-date-picker v-model:formatted-value="answers.start" value-format="yyyy-MM-dd" />
  </n-form-item>
  <n-form-item :label="Q.resume.label" path="resume">
    <n-upload :default-upload="false" :max="1" @change="({ fileList }) => (answers.resume = fileList[0]?.file)">
      <n-button>Upload file</n-button>
    </n-upload>
  </n-form-item>
  <n-form-item path="consent" :show-label="false">
    <n-checkbox v-model:checked="answers.consent">{{ Q.consent.label }} *</n-checkbox>
  </n-form-item>
  <n-button type="primary" @click="submit">Submit application</n-button>
</n-form>`;

function setup() {
  const form = ref();
  const answers = reactive({});
  const rule = { required: true, validator: (_, value) => !!value, message: "Required", trigger: ["change", "blur"] };
  const rules = Object.fromEntries(Object.keys(Q).map((name) => [name, rule]));
  return { Q, form, answers, rules, submit: () => form.value.validate().then(() => send(answers), () => {}) };
}

const components = { NButton, NCheckbox, NDatePicker, NForm, NFormItem, NInput, NRadio, NRadioGroup, NSelect, NUpload };
createApp({ template, setup, components }).mount(root);
