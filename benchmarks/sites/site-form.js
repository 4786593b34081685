// What the library pages share: their questions, and the post to the employer's API.

/** The page's questions by name, each with `label` and `options` of `{value, label}`. */
export const Q = JSON.parse(document.getElementById("questions").textContent);

export const root = document.getElementById("root");

/** Post the answers, given as FormData or an object, and show what came of it. */
export async function send(answers) {
  const body = answers instanceof FormData ? answers : toFormData(answers);
  const reply = await fetch("/api/applications", { method: "POST", body });
  const { message, errors } = await reply.json();
  const problems = Object.entries(errors ?? {}).map(([name, text]) => `${Q[name].label}: ${text}`);
  document.getElementById("result").textContent = [message, ...problems].join(" ");
  root.hidden = reply.ok;
}

/** Send a native form by script, once the browser's own validation has passed. */
export function sendOnSubmit(form) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(new FormData(form));
  });
}

function toFormData(answers) {
  const body = new FormData();
  for (const [name, answer] of Object.entries(answers)) {
    for (const value of [answer ?? []].flat()) body.append(name, value);
  }
  return body;
}
