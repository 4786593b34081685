import { useId, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { get, upload } from './wire.js';

export const API = '/wday/calypso/cxs/jobapplication';
export const auto = (name) => ({ 'data-automation-id': name });
const Mark = ({ required }) => required && <abbr aria-hidden="true">*</abbr>;

function Popup({ id, under, options, branches = [], pick }) {
  const box = under.current.getBoundingClientRect();
  return createPortal(
    <ul id={id} role="listbox" tabIndex={-1} className="popup" style={{ top: box.bottom + scrollY, left: box.left }} onMouseDown={(event) => event.preventDefault()}>
      {options.map((option) => (
        <li key={option} role="option" data-uxi-multiselectlistitem-hassidecharm={branches.includes(option)} onClick={() => pick(option)}>
          <div>{option}</div>
        </li>
      ))}
    </ul>, document.body);
}

// A typed value counts only once the focus has left.
const Text = ({ id, kind, required, value, set }) => {
  const Tag = kind === 'textarea' ? 'textarea' : 'input';
  return <Tag id={id} aria-required={!!required} defaultValue={value} onBlur={(event) => set(event.target.value)} />;
};

const Box = ({ id, required, value, set }) =>
  <input id={id} type="checkbox" aria-required={!!required} aria-checked={!!value} checked={!!value} onChange={() => set(!value || undefined)} />;

function Dropdown({ id, label, required, options, value, set }) {
  const [open, setOpen] = useState(false);
  const button = useRef();
  const close = () => setOpen(false);
  const shown = value || 'Select One';
  return (
    <>
      <button ref={button} id={id} type="button" aria-haspopup="listbox" aria-expanded={open || undefined} aria-controls={open ? `${id}-list` : undefined}
        aria-label={`${label} ${shown}${required ? ' Required' : ''}`} onClick={() => setOpen(!open)} onBlur={close}
        onKeyDown={({ key }) => key === 'Escape' && close()}>{shown}</button>
      <input type="text" className="menu-value" value={value ? options.indexOf(value) : ''} readOnly />
      {open && <Popup id={`${id}-list`} under={button} options={['Select One', ...options]} pick={(option) => { set(option === 'Select One' ? '' : option); close(); }} />}
    </>
  );
}

// Enter opens its tree when it is empty, and searches when it is not. A lone match is taken unasked.
function Prompt({ id, name, required, value, set }) {
  const [items, setItems] = useState(null);
  const input = useRef();
  const close = () => { input.current.value = ''; setItems(null); };
  const take = (text) => { set(text); close(); };
  async function list(query) {
    const found = await get(`${API}/values/${name}`, query);
    if (query.search && found.length === 1) take(found[0].text);
    else if (document.activeElement === input.current) setItems(found);
  }
  const branches = items?.filter((item) => item.branches).map(({ text }) => text);
  return (
    <div {...auto('multiselectInputContainer')}>
      <input ref={input} id={id} placeholder="Search" data-uxi-widget-type="selectinput" aria-required={required}
        onKeyDown={({ key, target }) => key === 'Enter' && list({ search: target.value })} onBlur={close} />
      <div className="unseen" {...auto('promptAriaInstruction')}>{value ? `1 item selected, ${value}` : '0 items selected'}</div>
      {value && (
        <ul role="listbox" aria-label="items selected" {...auto('selectedItemList')}>
          <li role="presentation"><div role="option" {...auto('selectedItem')}><span {...auto('DELETE_charm')} onClick={() => set('')} /><p>{value}</p></div></li>
        </ul>
      )}
      {items && (
        <Popup under={input} options={items.map(({ text }) => text)} branches={branches}
          pick={(text) => (branches.includes(text) ? list({ under: text }) : take(text))} />
      )}
    </div>
  );
}

// Each part takes digits as key presses, and shows them in an element of its own.
function MonthAndYear({ id, value = '/', set }) {
  const parts = value.split('/');
  const fresh = useRef(true);
  const press = (place, width) => (event) => {
    if (!/^(\d|Backspace|Delete)$/.test(event.key)) return;
    event.preventDefault();
    const digits = event.key.length > 1 ? '' : ((fresh.current ? '' : parts[place]) + event.key).slice(-width);
    fresh.current = false;
    set(parts.with(place, digits).join('/'));
    if (!place && digits.length === width) document.getElementById(`${id}-Year`).focus();
  };
  return (
    <div id={id} role="group" {...auto('dateInputWrapper')}>
      {[['Month', 'MM'], ['Year', 'YYYY']].map(([unit, pattern], place) => (
        <div key={unit} className="date-part">
          <div aria-hidden="true" {...auto(`dateSection${unit}-display`)}>{parts[place] || pattern}</div>
          <input id={`${id}-${unit}`} role="spinbutton" aria-label={unit} aria-valuetext={parts[place] || pattern} {...auto(`dateSection${unit}-input`)}
            value={Number(parts[place]) || ''} onChange={() => {}} onFocus={() => { fresh.current = true; }} onKeyDown={press(place, pattern.length)} />
        </div>
      ))}
    </div>
  );
}

// A further upload is added to the earlier ones.
function Files({ id, draft, value = [], set }) {
  const [busy, setBusy] = useState(false);
  async function attach({ target }) {
    const [file] = target.files;
    target.value = '';
    setBusy(true);
    try {
      set([...value, { name: file.name, ...await upload(`${API}/${draft}/attachments`, file) }]);
    } finally {
      setBusy(false);
    }
  }
  return (
    <div {...auto('attachments-FileUpload')}>
      <div {...auto('file-upload-drop-zone')}>Drop files here or <button id={id} type="button" {...auto('select-files')}>Select files</button></div>
      <input type="file" multiple hidden {...auto('file-upload-input-ref')} onChange={attach} />
      {busy && <div role="progressbar">…</div>}
      {value.map((file) => (
        <div key={file.key} {...auto('file-upload-item')}>
          <div {...auto('file-upload-item-name')}>{file.name}</div><div>Successfully Uploaded!</div>
          <button aria-label={`Delete ${file.name}`} disabled={file.locked} {...auto('delete-file')}
            onClick={() => set(value.filter((other) => other !== file))}>×</button>
        </div>
      ))}
    </div>
  );
}

export function FormField(props) {
  const { name, label, kind, required } = props;
  const id = `input-${useId()}`;
  const Widget = { select: Dropdown, typeahead: Prompt, checkbox: Box, date: MonthAndYear, file: Files }[kind] ?? Text;
  const caption = <label htmlFor={id}>{kind === 'file' ? 'Upload a file (5MB max)' : label}<Mark required={required} /></label>;
  const widget = <div><Widget {...props} id={id} /></div>;
  const field = (
    <div className="entry" {...auto(`formField-${name}`)}>
      {kind === 'date' ? <fieldset><legend>{caption}</legend>{widget}</fieldset> : <>{caption}{widget}</>}
    </div>
  );
  return kind === 'file' ? <div role="group" aria-labelledby={`${id}-section`}><h4 id={`${id}-section`}>{label}</h4>{field}</div> : field;
}

export const workQuestions = (row) => [
  { name: 'jobTitle', label: 'Job Title', required: true },
  { name: 'companyName', label: 'Company', required: true },
  { name: 'currentlyWorkHere', label: 'I currently work here', kind: 'checkbox' },
  { name: 'startDate', label: 'From', kind: 'date', required: true },
  ...row.currentlyWorkHere ? [] : [{ name: 'endDate', label: 'To', kind: 'date', required: true }],
];

export const WorkRows = ({ rows = [], set }) => (
  <div role="group" aria-labelledby="work-section">
    <h4 id="work-section">Work Experience</h4>
    {rows.map((row, place) => (
      <div key={`${place} of ${rows.length}`} role="group" aria-labelledby={`work-${place}-panel`}>
        <div><h5 id={`work-${place}-panel`}>Work Experience {place + 1}</h5><button onClick={() => set(rows.toSpliced(place, 1))}>Delete</button></div>
        {workQuestions(row).map((question) => (
          <FormField key={question.name} {...question} value={row[question.name]} set={(value) => set(rows.with(place, { ...row, [question.name]: value }))} />
        ))}
      </div>
    ))}
    <button {...auto('add-button')} onClick={() => set([...rows, {}])}>{rows.length ? 'Add Another' : 'Add'}</button>
  </div>
);
