import { Fragment, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { Attach, Choice, Education, Phone, Place, SecurityCode, Text } from './greenhouse-fields.jsx';
import { captchaToken, isAsked, isBlank, job, post } from './wire.js';

const WIDGETS = { select: Choice, typeahead: Place, phone: Phone, file: Attach };
const track = (event) => post(`${job.backend}/com.snowplowanalytics.snowplow/tp2`, event).catch(() => {});

function Application() {
  const [answers, setAnswers] = useState({ educations: [{}] });
  const [code, setCode] = useState(Array(8).fill(''));
  const [status, setStatus] = useState({});
  const setAnswer = (name, value) => setAnswers((old) => ({ ...old, [name]: value }));
  const asked = job.questions.filter((question) => isAsked(question, answers));

  async function submit(event) {
    event.preventDefault();
    const { recipient } = status;
    const blank = asked.find(({ name, required }) => required && isBlank(answers[name]));
    if (blank) return setStatus({ recipient, error: `${blank.label} is required.` });
    setStatus({ recipient, sending: true });
    track({ action: 'submit_form', answers });
    const proof = recipient ? { security_code: code.join('') } : { token: await captchaToken('recaptcha') };
    const reply = await post(job.backend + job.submitTo, { job_application: answers, ...proof });
    if (reply.ok) return location.assign(`${job.path}/confirmation`);
    const said = await reply.json();
    return setStatus({ recipient: said.security_code_recipient ?? recipient, error: said.message });
  }

  return (
    <form id="application-form" method="get" noValidate onSubmit={submit}
      onBlur={({ target }) => track({ action: 'change_form', field: target.id, value: target.value })}>
      {asked.map((question) => {
        const { name } = question;
        const Widget = WIDGETS[question.kind] ?? Text;
        return (
          <Fragment key={name}>
            {name === 'gender' && <h3>Voluntary Self-Identification</h3>}
            <Widget {...question} value={answers[name]} set={(value) => setAnswer(name, value)} {...{ answers, setAnswer }} />
            {name === 'cover_letter' && <Education rows={answers.educations} set={(rows) => setAnswer('educations', rows)} />}
          </Fragment>
        );
      })}
      {status.recipient && <SecurityCode recipient={status.recipient} code={code} set={setCode} />}
      {status.error && <p role="alert">{status.error}</p>}
      <button type="submit" disabled={status.sending || (!!status.recipient && code.includes(''))}>Submit application</button>
    </form>
  );
}

const Board = () => (
  <main>
    <header>
      <h1>{job.title}</h1>
      <button type="button" onClick={() => document.forms[0].scrollIntoView()}>Submit application</button>
    </header>
    {!job.embedded && <article>{job.description}</article>}
    <h2>Apply for this job</h2>
    <Application />
    <div className="grecaptcha-badge"><iframe title="reCAPTCHA" src={`${job.backend}/recaptcha/enterprise/anchor?size=invisible`} /></div>
  </main>
);

// The whole form is on show, and dead, until a slow script arrives.
const root = document.getElementById('root');
root.innerHTML = renderToString(<Board />);
window.hydrate = () => hydrateRoot(root, <Board />);
document.head.append(Object.assign(document.createElement('script'), { src: '/assets/hydrate.js' }));
track({ action: 'page_view' });
