import { useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { job, post, upload } from './wire.js';

const MOST_RADIOS = 8;
const SAVE_AFTER_MS = 400;

export async function operate(name, variables = {}) {
  const query = `${/Posting|Autocomplete/.test(name) ? 'query' : 'mutation'} ${name} { result }`;
  return (await (await post(`/api/non-user-graphql?op=${name}`, { operationName: name, variables, query })).json()).data;
}

export async function store(file) {
  const { url } = await operate('ApiCreateFileUploadHandle', { filename: file.name, contentType: file.type });
  return (await upload(url, file)).key;
}

// Saved a moment after the last key, whether or not the focus has left.
function Text({ name, kind, required, value = '', show, save }) {
  const timer = useRef();
  function change({ target }) {
    show(target.value);
    clearTimeout(timer.current);
    timer.current = setTimeout(save, SAVE_AFTER_MS, target.value);
  }
  return <div><input id={name} name={name} type={kind === 'phone' ? 'tel' : kind} required={required} placeholder="Type here..." value={value} onChange={change} /></div>;
}

const YesNo = ({ name, value, choose }) => (
  <div className="_yesno_k2">
    {[true, false].map((meaning) => (
      <button key={meaning} className={`_option_k2 ${value === meaning ? '_active_k2' : ''}`}
        onClick={() => choose(value === meaning ? undefined : meaning)}>{meaning ? 'Yes' : 'No'}</button>
    ))}
    <input type="checkbox" name={name} tabIndex={-1} style={{ display: 'none' }} checked={value === true} readOnly />
  </div>
);

const Radios = ({ form, name, options, value, choose }) => options.map((option, place) => (
  <div key={option}>
    <span><input type="radio" id={`${form}_${name}-labeled-radio-${place}`} name={`${form}_${name}`} style={{ opacity: 0 }}
      checked={value === option} onChange={() => choose(option)} /></span>
    <label htmlFor={`${form}_${name}-labeled-radio-${place}`}>{option}</label>
  </div>
));

function Combobox({ kind, options, value = '', choose }) {
  const [typed, setTyped] = useState(null);
  const [offered, setOffered] = useState(null);
  const input = useRef();
  async function offer(text) {
    const found = kind === 'typeahead'
      ? await operate('ApiAutocompleteGeoLocation', { text })
      : options.filter((option) => option.toLowerCase().includes(text.toLowerCase()));
    if (document.activeElement === input.current && (!text || input.current.value === text)) setOffered(found);
  }
  const close = () => { setTyped(null); setOffered(null); };
  const box = offered && input.current.getBoundingClientRect();
  return (
    <div>
      <input ref={input} role="combobox" aria-autocomplete="list" aria-haspopup="listbox" aria-expanded={!!offered}
        aria-controls={offered ? 'floating-list' : undefined} placeholder="Start typing..." value={typed ?? value} onBlur={close}
        onChange={({ target }) => { setTyped(target.value); offer(target.value); }} />
      <button className="_toggleButton_k2" onClick={() => { input.current.focus(); offer(''); }}><svg width="10" height="10" /></button>
      {offered && createPortal(
        <div id="floating-list" role="listbox" className="popup" style={{ top: box.bottom + scrollY, left: box.left }} onMouseDown={(event) => event.preventDefault()}>
          {offered.map((option) => <div key={option} role="option" onClick={() => { choose(option); close(); }}>{option}</div>)}
          {!offered.length && <p>No results</p>}
        </div>, document.body)}
    </div>
  );
}

function Upload({ name, required, value, show, save }) {
  const [busy, setBusy] = useState(false);
  async function attach({ target }) {
    const [file] = target.files;
    target.value = '';
    setBusy(true);
    try {
      await save(await store(file), 'ApiSetFormValueToFile');
      show(file.name);
    } finally {
      setBusy(false);
    }
  }
  return (
    <div role="presentation">
      <input id={name} type="file" className="unseen" tabIndex={-1} required={required} onChange={attach} />
      {value && <div><span>{value}</span><button title="Delete file" onClick={() => { show(undefined); save(null); }}>×</button></div>}
      {busy && <span role="progressbar" aria-label="Loading...">…</span>}
      <div><button>{value ? 'Replace' : 'Upload File'}</button><p>or drag and drop here</p></div>
    </div>
  );
}

export function Entry(props) {
  const { form, name, label, kind, required, options, show, save } = props;
  const select = options.length > MOST_RADIOS ? Combobox : Radios;
  const Widget = { checkbox: YesNo, file: Upload, typeahead: Combobox, select }[kind] ?? Text;
  const Wrapper = Widget === Radios ? 'fieldset' : 'div';
  return (
    <Wrapper className="entry ashby-application-form-field-entry" data-field-path={name} data-field-entry-id={`${form}_${name}`}>
      <label className={`_heading_k2 ${required ? '_required_k2' : ''}`} htmlFor={name}>{label}</label>
      <Widget {...props} choose={(value) => { show(value); save(value ?? null); }} />
    </Wrapper>
  );
}

export const Badge = () => (
  <div className="grecaptcha-badge"><iframe title="reCAPTCHA" src={`${job.backend}/recaptcha/api2/anchor?size=invisible`} /></div>
);
