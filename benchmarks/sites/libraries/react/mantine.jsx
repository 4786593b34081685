import {
  Button, Checkbox, FileInput, Group, MantineProvider, MultiSelect, Radio, Select, Stack, TextInput,
} from "@mantine/core";
import "@mantine/core/styles.css";
import { isEmail, isNotEmpty, useForm } from "@mantine/form";
import { createRoot } from "react-dom/client";
import { Q, root, send } from "site-form";

function Application() {
  const required = Object.fromEntries(Object.keys(Q).map((name) => [name, isNotEmpty("Required")]));
  const form = useForm({
    initialValues: {
      first_name: "", last_name: "", email: "", authorized: null, sponsorship: null, shifts: [], resume: null,
      consent: false,
    },
    validate: { ...required, email: isEmail("Invalid email") },
  });
  const bind = (name) => ({ label: Q[name].label, withAsterisk: true, ...form.getInputProps(name) });

  return (
    <Stack component="form" onSubmit={form.onSubmit((answers) => send(answers))}>
      <TextInput {...bind("first_name")} />
      <TextInput {...bind("last_name")} />
      <TextInput {...bind("email")} />
      <Radio.Group {...bind("authorized")}>
        <Group>{Q.authorized.options.map((option) => <Radio key={option.value} {...option} />)}</Group>
      </Radio.Group>
      <Select {...bind("sponsorship")} data={Q.sponsorship.options} placeholder="Pick one" />
      <MultiSelect {...bind("shifts")} data={Q.shifts.options} />
      <FileInput {...bind("resume")} placeholder="Pick a file" />
      <Checkbox label={`${Q.consent.label} *`} {...form.getInputProps("consent", { type: "checkbox" })} />
      <Button type="submit">Submit application</Button>
    </Stack>
  );
}

createRoot(root).render(<MantineProvider><Application /></MantineProvider>);
