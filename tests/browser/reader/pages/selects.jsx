import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import Select from 'react-select';
import AsyncSelect from 'react-select/async';

const listed = (...labels) => labels.map((label) => ({ label, value: label }));
const places = async (query) => listed(...await (await fetch(`/places?q=${encodeURIComponent(query)}`)).json());
const schools = async (query) => {
  await fetch('/places');
  const every = [...Array(300).keys()].map((n) => `College ${n}`);
  return listed(...every.filter((name) => name.startsWith(query)).slice(0, 100));
};

function Form() {
  const [state, setState] = useState({ team: 'Billing' });
  const set = (name, value) => setState((old) => ({ ...old, [name]: value }));
  window.state = state;
  const pick = (name, label, props, Widget = Select) => (
    <div>
      <label htmlFor={name}>{label}</label>
      <Widget inputId={name} {...props} onChange={(picked) => set(name, picked?.map?.((one) => one.value) ?? picked?.value)} />
    </div>
  );
  return (
    <form onSubmit={(event) => { event.preventDefault(); window.submitted = true; }}>
      <div><label>Full name<input value={state.name ?? ''} onChange={(event) => set('name', event.target.value)} /></label></div>
      {pick('permit', 'Do you hold a permit? *', { options: listed('Yes', 'No', 'Not yet'), required: true, classNamePrefix: 'select' })}
      {state.permit === 'Yes' && pick('kind', 'Which permit?', { options: listed('Blue', 'Green'), menuPortalTarget: document.body })}
      {pick('tools', 'Tools', { options: listed('Go', 'Rust', 'SQL, advanced'), isMulti: true })}
      {pick('team', 'Team', { options: listed('Billing', 'Search'), defaultValue: listed('Billing')[0], isClearable: true })}
      {pick('dial', 'Country', {
        options: listed('Canada +1', 'Spain +34'),
        formatOptionLabel: ({ label }, { context }) => (context === 'value' ? label.split(' ')[1] : label),
      })}
      {pick('city', 'Location (City)', { loadOptions: places }, AsyncSelect)}
      {pick('school', 'Alma mater', { loadOptions: schools, defaultOptions: true, isSearchable: true }, AsyncSelect)}
      <div>
        <label className="_required_x1">Can you travel?</label>
        <div>{['Yes', 'No'].map((word) => (
          <button key={word} className={state.travel === word ? '_option_x1 _active_x1' : '_option_x1'} onClick={() => set('travel', word)}>{word}</button>
        ))}<input type="checkbox" tabIndex={-1} style={{ display: 'none' }} /></div>
      </div>
      <div role="group" aria-labelledby="cv-label">
        <div id="cv-label">Resume<span>*</span></div>
        {state.cv
          ? <div><p>{state.cv}</p><button type="button" aria-label="Remove file" onClick={() => set('cv', undefined)} /></div>
          : <div><label htmlFor="cv">Attach</label><input id="cv" type="file" hidden onChange={(event) => set('cv', event.target.files[0].name)} /></div>}
      </div>
      <label><input type="checkbox" checked={state.agreed ?? false} onChange={(event) => set('agreed', event.target.checked)} /> I agree to the terms</label>
      <button type="submit">Submit application</button>
    </form>
  );
}

createRoot(document.getElementById('root')).render(<Form />);
