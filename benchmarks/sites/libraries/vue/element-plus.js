import ElementPlus from "element-plus";
import "element-plus/dist/index.css";
import { createApp, reactive, ref } from "vue/dist/vue.esm-bundler.js";
import { Q, root, send } from "site-form";

const template = `
<el-form ref="form" :model="answers" :rules="rules" label-position="top">
  <el-form-item v-for="name in ['first_name', 'last_name', 'email']" :label="Q[name].label" :prop="name">
    <el-input v-model="answers[name]" />
  </el-form-item>
  <el-form-item :label="Q.authorized.label" prop="authorized">
    <el-radio-group v-model="answers.authorized">
      <el-radio v-for="option in Q.authorized.options" :value="option.value">{{ option.label }}</el-radio>
    </el-radio-group>
  </el-form-item>
  <el-form-item v-for="name in ['sponsorship', 'team']" :label="Q[name].label" :prop="name">
    <el-select v-model="answers[name]"><el-option v-for="option in Q[name].options" v-bind="option" /></el-select>
  </el-form-item>
  <el-form-item :label="Q.start.label" prop="start">
    <el-date-picker v-model="answers.start" value-format="YYYY-MM-DD" placeholder="Pick a day" />
  </el-form-item>
  <el-form-item :label="Q.resume.label" prop="resume">
    <el-upload action="/api/uploads" :limit="1" :on-success="(reply) => (answers.resume = reply.id)">
      <el-button>Click to upload</el-button>
    </el-upload>
  </el-form-item>
  <el-form-item :label="Q.consent.label" prop="consent"><el-switch v-model="answers.consent" /></el-form-item>
  <el-button type="primary" @click="submit">Submit application</el-button>
</el-form>`;

function setup() {
  const form = ref();
  const answers = reactive({ consent: false });
  const rules = Object.fromEntries(Object.keys(Q).map((name) => [name, [{ required: true }]]));
  rules.email.push({ type: "email" });
  rules.consent.push({ type: "enum", enum: [true], message: "Please agree to continue" });
  return { Q, form, answers, rules, submit: () => form.value.validate((valid) => { if (valid) send(answers); }) };
}

createApp({ template, setup }).use(ElementPlus).mount(root);
