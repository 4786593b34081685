// What a hiring system needs beyond the generic rules. Employers embed these forms on their own
// hosts, so a hint goes by markup and never by address.

/** @type {Record<string, Record<string, string>>} */
const HINTS = {
  ashby: {
    ignore: '[class*="ashby-application-form-autofill"]',
    typeahead: '[data-field-path="_systemfield_location"] input',
  },
  contactForm7: { required: '.wpcf7-acceptance:not(.optional) input:not(.wpcf7-invert)' },
  greenhouse: { typeahead: '#candidate-location, input[id^="school--"]', code: 'input[id^="security-input-"]' },
  lever: {
    typeahead: 'input.location-input, input#location-input',
    option: '.dropdown-location',
    aside: '.dropdown-container, .resume-upload-failure, .resume-upload-working, .resume-upload-success',
  },
  rippling: {
    mark: ':has(> [data-testid="field"] [data-testid^="customQuestions"]) > :first-child div[class^="css-"]:empty:not([data-testid])',
  },
  smartrecruiters: { ignore: 'oc-easy-apply, oc-apply-with-resume', option: 'spl-select-option' },
  teamtailor: { ignore: '#section-auto-join, input[name="range-custom_number"]' },
  workday: {
    ignore: '[data-automation-id="beecatcher"]',
    typeahead: '[data-uxi-widget-type="selectinput"], [data-automation-id="multiselectInputContainer"] input',
    enterSearch: '[data-uxi-widget-type="selectinput"]',
    branch: '[data-uxi-multiselectlistitem-hassidecharm="true"]',
    chosen: '[data-automation-id="selectedItem"]',
    aside: '[data-automation-id="promptAriaInstruction"]',
  },
};

/** @param {string} job */
export const hinted = (job) =>
  Object.values(HINTS)
    .flatMap((system) => system[job] ?? [])
    .join(', ');
