import { useState } from "react";
import { send } from "site-form";

/** A form's answers, a setter for one of them, and the form's submit handler. */
export function useAnswers() {
  const [answers, setAnswers] = useState({});
  const set = (name, value) => setAnswers((before) => ({ ...before, [name]: value }));
  const submit = (event) => {
    event.preventDefault();
    send(answers);
  };
  return { answers, set, submit };
}

export const isoDate = (date) => date?.toLocaleDateString("sv");
