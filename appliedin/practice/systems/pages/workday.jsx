import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { isBlank, job, post } from './wire.js';
import { API, FormField, WorkRows, auto, workQuestions } from './workday-fields.jsx';

const STEPS = ['My Information', 'My Experience', 'Application Questions', 'Review'];
const WORK_STEP = 1;
const REVIEW = STEPS.length - 1;
const WAYS = { autofillWithResume: 'Autofill with Resume', applyManually: 'Apply Manually', useMyLastApplication: 'Use My Last Application' };

function Posting() {
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <h2 {...auto('jobPostingHeader')}>{job.title}</h2>
      <a role="button" href={`${job.path}/apply`} {...auto('adventureButton')} onClick={(event) => { event.preventDefault(); setChoosing(true); }}>Apply</a>
      <article>{job.description}</article>
      {choosing && (
        <div role="dialog" aria-modal="true" className="cover">
          <h2>Start Your Application</h2>
          {Object.entries(WAYS).map(([way, words]) => <p key={way}><a role="button" href={`${job.path}/apply/${way}`} {...auto(way)}>{words}</a></p>)}
        </div>
      )}
    </>
  );
}

function CreateAccount() {
  async function register(event) {
    event.preventDefault();
    const typed = [...document.querySelectorAll('input')].map((input) => [input.name, input.value]);
    if ((await post('/wday/cxs/juniper/register', Object.fromEntries(typed))).ok) location.reload();
  }
  const entry = (name, label, type) => (
    <div className="entry"><label htmlFor={name}>{label}<abbr aria-hidden="true">*</abbr></label><input id={name} name={name} type={type} aria-required="true" /></div>
  );
  return (
    <div {...auto('signInContent')}>
      <h3>Create Account</h3>
      <form onSubmit={register}>
        {entry('email', 'Email Address', 'text')}{entry('password', 'Password', 'password')}{entry('verifyPassword', 'Verify New Password', 'password')}
        <button {...auto('createAccountSubmitButton')}>Create Account</button>
      </form>
      <div className="unseen"><label htmlFor="trap">Website. People leave this empty.</label><input id="trap" name="website" {...auto('beecatcher')} /></div>
    </div>
  );
}

function Review({ answers }) {
  const text = (value) => (Array.isArray(value) ? value.map((file) => file.name).join(', ') : String(value || 'No Response'));
  const lines = (questions, values) => questions.map(({ name, label }) => <div key={name}><label>{label}</label><p>{text(values[name])}</p></div>);
  return <div {...auto('applyFlowReviewPage')}>{lines(job.questions, answers)}{answers.work?.flatMap((row) => lines(workQuestions(row), row))}</div>;
}

function Flow({ draft }) {
  const [answers, setAnswers] = useState(draft.answers);
  const [{ step, error, saving }, setState] = useState({ step: 0 });
  const setter = (name) => (value) => setAnswers((old) => ({ ...old, [name]: value }));
  const asked = job.questions.filter((question) => question.step === step);
  const rows = step === WORK_STEP ? answers.work ?? [] : [];
  const blanks = (questions, values) => questions.filter(({ name, required }) => required && isBlank(values[name]));

  async function goOn() {
    const [blank] = [...blanks(asked, answers), ...rows.flatMap((row) => blanks(workQuestions(row), row))];
    if (blank) return setState({ step, error: `The field ${blank.label} is required and must have a value.` });
    setState({ step, saving: true });
    const page = Object.fromEntries(asked.map(({ name }) => [name, answers[name]]));
    const reply = await post(`${API}/${draft.id}/${step === REVIEW ? 'finalize' : `pages/${step}`}`, step === WORK_STEP ? { ...page, work: rows } : page)
      .catch(() => Response.json({ message: 'Something went wrong. Please refresh the page.' }, { status: 503 }));
    return setState(reply.ok ? { step: step + 1 } : { step, error: (await reply.json()).message });
  }

  if (step > REVIEW) return <div role="dialog" className="cover"><h2>Application Submitted</h2><p>You have no more tasks.</p></div>;
  return (
    <div {...auto('applyFlowPage')}>
      <h2>{job.title}</h2>
      <ol {...auto('progressBar')}>{STEPS.map((title, place) => (
        <li key={title}><label className="unseen">{place === step && 'current '}step {place + 1} of {STEPS.length}</label><label>{title}</label></li>
      ))}</ol>
      <div key={step}>
        <h3>{STEPS[step]}</h3>
        {error && <div role="alert"><h4>Errors Found</h4><p>{error}</p></div>}
        {step === WORK_STEP && <WorkRows rows={answers.work} set={setter('work')} />}
        {asked.map((question) => <FormField key={question.name} {...question} draft={draft.id} value={answers[question.name]} set={setter(question.name)} />)}
        {step === REVIEW && <Review answers={answers} />}
      </div>
      {step > 0 && <button {...auto('pageFooterBackButton')} onClick={() => setState({ step: step - 1 })}>Back</button>}
      <button {...auto('pageFooterNextButton')} disabled={saving} onClick={goOn}>{step === REVIEW ? 'Submit' : 'Save and Continue'}</button>
    </div>
  );
}

async function view() {
  const how = location.pathname.split('/apply/')[1];
  if (!how) return <Posting />;
  const reply = await post(`${API}/drafts`, { how });
  if (!reply.ok) return <CreateAccount />;
  const draft = await reply.json();
  return draft.filed ? <p>You have already applied for this job.</p> : <Flow draft={draft} />;
}

view().then((main) => createRoot(document.getElementById('root')).render(
  <><header><h1>{job.company} Careers</h1><nav><button>Search for Jobs</button></nav></header><main>{main}</main></>,
));
