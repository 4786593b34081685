import { createRoot } from "react-dom/client";
// The whole style sheet would fetch a typeface from a CDN.
import "semantic-ui-css/components/button.css";
import "semantic-ui-css/components/checkbox.css";
import "semantic-ui-css/components/dropdown.css";
import "semantic-ui-css/components/form.css";
import "semantic-ui-css/components/icon.css";
import "semantic-ui-css/components/input.css";
import "semantic-ui-css/components/label.css";
import "semantic-ui-css/components/transition.css";
import { Form } from "semantic-ui-react";
import { Q, root } from "site-form";
import { useAnswers } from "./answers.js";

function Application() {
  const { answers, set, submit } = useAnswers();
  const field = (name) => ({ label: Q[name].label, required: true, onChange: (_, { value }) => set(name, value) });
  const list = (name) => ({ ...field(name), placeholder: "Select", options: Q[name].options.map(({ value, label }) => ({ value, text: label })) });
  return (
    <Form onSubmit={submit}>
      <Form.Group widths="equal"><Form.Input {...field("first_name")} /><Form.Input {...field("last_name")} /></Form.Group>
      <Form.Input type="email" {...field("email")} />
      <Form.Select search {...list("country")} />
      <Form.Group inline>
        <label>{Q.authorized.label} *</label>
        {Q.authorized.options.map((option) => (
          <Form.Radio key={option.value} {...option} checked={answers.authorized === option.value} onChange={field("authorized").onChange} />
        ))}
      </Form.Group>
      <Form.Select {...list("sponsorship")} />
      <Form.Select multiple {...list("shifts")} />
      <Form.Input type="file" {...field("resume")} onChange={(event) => set("resume", event.target.files[0])} />
      <Form.Checkbox {...field("consent")} onChange={(_, { checked }) => set("consent", checked ? "on" : "")} />
      <Form.Button>Submit application</Form.Button>
    </Form>
  );
}

createRoot(root).render(<Application />);
