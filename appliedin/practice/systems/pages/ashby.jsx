import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Badge, Entry, operate, store } from './ashby-fields.jsx';
import { captchaToken, isAsked, job } from './wire.js';

function Autofill({ form, fill }) {
  const parse = async ({ target }) =>
    fill(await operate('ApiAutofillApplicationFormWithUploadedResume', { form, key: await store(target.files[0]) }));
  return (
    <div className="ashby-application-form-autofill-uploader">
      <input type="file" className="unseen" tabIndex={-1} onChange={parse} />
      <h3>Autofill from resume</h3><p>Drop a resume here and we will fill in what we can.</p><button>Upload file</button>
    </div>
  );
}

// What the page shows and what the server has saved are separate, and only the second is filed.
function Application({ form, questions }) {
  const [shown, setShown] = useState({});
  const [outcome, setOutcome] = useState({});
  const fill = (values) => setShown((old) => ({ ...old, ...values }));

  async function submit() {
    const recaptchaToken = await captchaToken('recaptcha');
    const reply = await operate('ApiSubmitSingleApplicationFormAction', { form, recaptchaToken });
    const { applicationFormResult: result, messages } = reply.submitApplicationFormAction;
    setOutcome({ errors: result.errorMessages, block: messages.blockMessageForCandidateHtml, ended: !result.errorMessages });
  }

  if (outcome.block) return <div className="ashby-application-form-blocked-application-container"><p>{outcome.block}</p></div>;
  if (outcome.ended) return <div role="status"><h2>Success</h2><p>Your application was successfully submitted.</p></div>;
  return (
    <>
      {outcome.errors && <div role="alert"><h2>Your form needs corrections</h2>{outcome.errors.map((error) => <p key={error}>{error}</p>)}</div>}
      <Autofill form={form} fill={fill} />
      <div className="ashby-application-form-container">
        {questions.filter((question) => isAsked(question, shown)).map(({ name, ...question }) => (
          <Entry key={name} {...question} form={form} name={name} value={shown[name]} show={(value) => fill({ [name]: value })}
            save={(value, operation = 'ApiSetFormValue') => operate(operation, { form, path: name, value })} />
        ))}
      </div>
      <button className="ashby-application-form-submit-button" onClick={submit}><span>Submit Application</span></button>
      <Badge />
    </>
  );
}

function Posting(rendered) {
  const [path, setPath] = useState(location.pathname);
  const link = (to) => ({
    href: to,
    onClick(event) {
      event.preventDefault();
      history.pushState(null, '', to);
      setPath(to);
    },
  });
  const applying = path !== job.path;
  const toForm = link(`${job.path}/application`);
  return (
    <>
      <h1>{job.title}</h1>
      <nav role="tablist">
        <a role="tab" aria-selected={!applying} {...link(job.path)}>Overview</a> <a role="tab" aria-selected={applying} {...toForm}>Application</a>
      </nav>
      <div role="tabpanel">
        {applying ? <Application {...rendered} /> : <><article>{job.description}</article><a {...toForm}><button>Apply for this Job</button></a></>}
      </div>
    </>
  );
}

operate('ApiJobPosting').then((rendered) => createRoot(document.getElementById('root')).render(<Posting {...rendered} />));
