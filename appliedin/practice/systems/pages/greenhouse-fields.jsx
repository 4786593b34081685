import intlTelInput from 'intl-tel-input/intlTelInputWithUtils';
import phoneStyle from 'intl-tel-input/build/css/intlTelInput.css';
import { useEffect, useRef, useState } from 'react';
import Select from 'react-select';
import AsyncSelect from 'react-select/async';
import { get, job, upload } from './wire.js';

const DIAL_CODES = ['Canada +1', 'India +91', 'United Kingdom +44', 'United States +1'];
const DEGREES = ["Associate's Degree", "Bachelor's Degree", "Master's Degree", 'Doctor of Philosophy (Ph.D.)', 'Other'];
const listed = (labels) => labels.map((label) => ({ label, value: label }));
const searching = (path, key) => async (text) => listed(await get(job.backend + path, { [key]: text }));

const Label = ({ name, label, required }) => (
  <label id={`${name}-label`} htmlFor={name}>{label}{required && <span aria-hidden="true">*</span>}</label>
);

export function Text({ name, label, required, kind, value = '', set }) {
  const check = () => kind === 'email' && value && get(`${job.backend}/address/validate`, { address: value });
  return (
    <div className="entry">
      <Label {...{ name, label, required }} />
      <input id={name} type={kind === 'number' ? kind : 'text'} maxLength={255} aria-label={label} aria-required={!!required}
        value={value} onChange={(event) => set(event.target.value)} onBlur={check} />
    </div>
  );
}

export function Choice({ name, label, required, options, value, set, widget }) {
  const Widget = widget?.loadOptions ? AsyncSelect : Select;
  return (
    <div className="entry select">
      <Label {...{ name, label, required }} />
      <Widget instanceId={name} inputId={name} aria-labelledby={`${name}-label`} classNamePrefix="select" required={required}
        isClearable={!required} options={options && listed(options)} value={value ? listed([value])[0] : null}
        onChange={(picked) => set(picked?.value)} {...widget} />
    </div>
  );
}

export const Place = (props) => <Choice {...props} widget={{ loadOptions: searching('/autocomplete', 'text') }} />;

export function Phone({ name, label, required, set, answers, setAnswer }) {
  const input = useRef();
  useEffect(() => {
    const widget = intlTelInput(input.current, { nationalMode: false });
    return () => widget.destroy();
  }, []);
  const formatOptionLabel = (option, { context }) => (context === 'value' ? option.label.split(' ').pop() : option.label);
  return (
    <fieldset className="phone-input">
      <style>{phoneStyle}</style>
      <legend className="unseen">{label}</legend>
      <Choice name="country" label="Country" required={required} options={DIAL_CODES} value={answers.country}
        set={(value) => setAnswer('country', value)} widget={{ formatOptionLabel }} />
      <div className="entry">
        <Label {...{ name, label, required }} />
        <div><input ref={input} id={name} type="tel" aria-label={label} aria-required={required} onInput={(event) => set(event.target.value)} /></div>
      </div>
    </fieldset>
  );
}

// The file goes to the bucket as soon as it is chosen, and its input leaves the page.
export function Attach({ name, label, required, value, set }) {
  const [state, setState] = useState({});
  const input = useRef();
  async function attach({ target: { files: [file] } }) {
    setState({ file: file.name });
    try {
      set((await upload((await get(`${job.backend}/presigned_fields`)).url, file)).key);
    } catch {
      setState({ failed: true });
    }
  }
  const remove = () => { setState({}); set(undefined); };
  return (
    <div className="entry file-upload" role="group" aria-labelledby={`upload-label-${name}`} aria-required={required}>
      <div id={`upload-label-${name}`}>{label}{required && <span className="required">*</span>}</div>
      {state.file && !value && <div role="progressbar" style={{ height: 4, background: 'green' }} />}
      {state.file && value && <div><p>{state.file}</p><button type="button" aria-label="Remove file" onClick={remove}>×</button></div>}
      {!state.file && (
        <div>
          <button type="button" onClick={() => input.current.click()}>Attach</button>
          <label className="unseen" htmlFor={name}>Attach</label>
          <input ref={input} id={name} className="unseen" type="file" accept=".pdf,.doc,.docx,.txt,.rtf" onChange={attach} />
          <button type="button">Dropbox</button><button type="button">Enter manually</button>
        </div>
      )}
      {state.failed && <p role="alert">The file could not be uploaded.</p>}
    </div>
  );
}

export function Education({ rows, set }) {
  const schools = { loadOptions: searching('/education/schools', 'term'), defaultOptions: true };
  const cell = (row, key) => ({
    name: `${key}--${row}`,
    value: rows[row][key],
    set: (value) => set(rows.with(row, { ...rows[row], [key]: value })),
  });
  return (
    <div className="education--container">
      {rows.map((_, row) => (
        <div key={row} className="education--form">
          <hr /><div><p>Education</p></div>
          <Choice label="School" widget={schools} {...cell(row, 'school')} />
          <Choice label="Degree" options={DEGREES} {...cell(row, 'degree')} />
          <Text label="End date year" kind="number" {...cell(row, 'end-year')} />
        </div>
      ))}
      <button type="button" onClick={() => set([...rows, {}])}>Add another</button>
    </div>
  );
}

export function SecurityCode({ recipient, code, set }) {
  const type = (place) => ({ target }) => {
    set(code.with(place, target.value));
    if (target.value) target.nextElementSibling?.focus();
  };
  return (
    <fieldset id="email-verification">
      <legend>A verification code was sent to {recipient}. Enter its 8 characters to submit your application.</legend>
      <label htmlFor="security-input-0">Security code</label>
      <div>{code.map((character, place) => (
        <input key={place} id={`security-input-${place}`} size={1} maxLength={1} aria-required="true" value={character} onChange={type(place)} />
      ))}</div>
    </fieldset>
  );
}
