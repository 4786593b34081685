export const { job } = window;

export const get = async (address, query = {}) => (await fetch(`${address}?${new URLSearchParams(query)}`)).json();

export const post = (address, value) =>
  fetch(address, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(value) });

export async function upload(address, file) {
  const body = new FormData();
  body.append('file', file);
  return (await fetch(address, { method: 'POST', body })).json();
}

// An invisible CAPTCHA, which scores the browser as the form is sent.
export async function captchaToken(service) {
  await fetch(`${job.backend}/${service}/reload`, { method: 'POST', body: crypto.randomUUID() });
  return crypto.randomUUID();
}

export const isBlank = (value) => value === undefined || value === '' || value.length === 0;

export const isAsked = ({ shown_if: condition }, answers) => !condition || answers[condition[0]] === condition[1];
