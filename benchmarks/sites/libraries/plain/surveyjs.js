import { Model } from "survey-core";
import "survey-core/survey-core.fontless.css";
import "survey-js-ui";
import { Q, root, send } from "site-form";

const ask = (type, name, more) => ({ type, name, title: Q[name].label, isRequired: true, ...more });
const choices = (name) => Q[name].options.map(({ value, label }) => ({ value, text: label }));

const survey = new Model({
  showCompletePage: false,
  elements: [
    ask("text", "first_name"),
    ask("text", "last_name"),
    ask("text", "email", { inputType: "email" }),
    ask("boolean", "authorized", { valueTrue: "yes", valueFalse: "no" }),
    ask("radiogroup", "sponsorship", { choices: choices("sponsorship") }),
    ask("dropdown", "team", { choices: choices("team") }),
    ask("file", "resume"),
  ],
});

// SurveyJS keeps a file in its data, as a data: URL.
survey.onComplete.add(({ data }) => {
  const [{ name, content }] = data.resume;
  const bytes = Uint8Array.from(atob(content.split(",")[1]), (character) => character.charCodeAt(0));
  send({ ...data, resume: new File([bytes], name) });
});
survey.render(root);
