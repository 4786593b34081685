import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { job, post, upload } from './wire.js';

// The inputs inside never change: the state is in aria-checked alone.
const Radios = ({ name, options, value, set }) => (
  <fieldset role="radiogroup" aria-labelledby={`${name}_label`}>
    {options.map((option) => (
      <div key={option} role="radio" aria-checked={value === option} aria-required="true" tabIndex={0}
        onClick={(event) => { event.preventDefault(); set(option); }}>
        <label><input type="radio" className="unseen" name={name} aria-hidden="true" tabIndex={-1} /><span>{option}</span></label>
      </div>
    ))}
  </fieldset>
);

function Upload({ name, set }) {
  const [words, setWords] = useState('Choose file or drag and drop here');
  async function attach({ target: { files: [file] } }) {
    setWords('Uploading…');
    set((await upload(`${job.backend}/bucket`, file)).key);
    setWords(file.name);
  }
  return <div><label htmlFor={name}>{words}</label><input id={name} type="file" className="unseen" aria-labelledby={`${name}_label`} onChange={attach} /></div>;
}

const Text = ({ name, kind, value, set }) =>
  <div><input name={name} type={kind} aria-labelledby={`${name}_label`} required value={value} onChange={({ target }) => set(target.value)} /></div>;

function Cookies() {
  const [open, setOpen] = useState(true);
  const choose = (choice) => () => { document.cookie = `consent=${choice}; path=/`; setOpen(false); };
  return open && (
    <div role="dialog" aria-modal="true" className="cover">
      <p>We use cookies to improve this site.</p>
      <button onClick={choose('all')}>Accept all</button><button onClick={choose('necessary')}>Decline all</button>
    </div>
  );
}

function Application() {
  const [answers, setAnswers] = useState(Object.fromEntries(job.questions.map(({ name, value }) => [name, value])));
  const [sent, setSent] = useState(false);
  async function submit(event) {
    event.preventDefault();
    const candidate = Object.entries(answers).map(([name, value]) => ({ name, value }));
    setSent((await post(`/api/v1/jobs/${job.path.split('/')[3]}/apply`, { candidate })).ok);
  }
  if (sent) return <><h2>Thank you!</h2><p>Your application has been submitted successfully.</p></>;
  return (
    <form onSubmit={submit}>
      {job.questions.map((question) => {
        const { name, label, kind, required } = question;
        const Widget = { radio: Radios, file: Upload }[kind] ?? Text;
        return (
          <div key={name} className="entry">
            <span>{required && <strong>*</strong>}<span id={`${name}_label`}>{label}</span></span>
            <Widget {...question} value={answers[name]} set={(value) => setAnswers((old) => ({ ...old, [name]: value }))} />
          </div>
        );
      })}
      <button type="submit">Submit application</button>
    </form>
  );
}

createRoot(document.getElementById('root')).render(<><h1>{job.title}</h1><Application /><Cookies /></>);
