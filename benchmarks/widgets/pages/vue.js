import { Q, root, send } from "site-form";
import { createApp, reactive } from "vue/dist/vue.esm-bundler.js";
import { isoDay, ticked } from "./shared.js";

// The template finds the questions in Q, and keeps the answers in v.
export function mount(template, { components, install = () => {}, values = {}, answers = (v) => v }) {
  const v = reactive(values);
  const submit = () => send(ticked({ ...answers(v), start: isoDay(v.start) }));
  const app = createApp({ components, setup: () => ({ Q, v, submit }), template });
  install(app);
  app.mount(root);
}
