import * as N from "naive-ui";
import { mount } from "./vue.js";

const item = (name, control) => `<n-form-item :label="Q.${name}.label">${control}</n-form-item>`;
const select = (name, more = "") => item(name, `<n-select v-model:value="v.${name}" :options="Q.${name}.options" ${more} />`);
const { NForm, NFormItem, NInput, NSelect, NRadioGroup, NRadio, NDatePicker, NSwitch, NUpload, NButton, NCheckbox } = N;
mount(
  `<n-form>
    ${item("name", '<n-input v-model:value="v.name" />')} ${item("email", '<n-input v-model:value="v.email" />')}
    ${select("country", "filterable")}
    ${item("authorized", '<n-radio-group v-model:value="v.authorized"><n-radio v-for="o in Q.authorized.options" v-bind="o" /></n-radio-group>')}
    ${select("sponsorship")} ${select("shifts", "multiple")}
    ${item("start", '<n-date-picker v-model:value="v.start" />')}
    ${item("relocate", '<n-switch v-model:value="v.relocate" />')}
    ${item("resume", '<n-upload :default-upload="false" @change="v.resume = $event.file.file"><n-button>Upload File</n-button></n-upload>')}
    <p><n-checkbox v-model:checked="v.consent">{{ Q.consent.label }}</n-checkbox></p>
    <n-button @click="submit">Submit application</n-button>
  </n-form>`,
  { components: { NForm, NFormItem, NInput, NSelect, NRadioGroup, NRadio, NDatePicker, NSwitch, NUpload, NButton, NCheckbox } },
);
