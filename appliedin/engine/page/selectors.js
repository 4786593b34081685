// Selectors that several modules share.

export const CONTROL = 'input:not([type=hidden]), select, textarea';
export const BUTTON = 'button, [role=button], input[type=submit], input[type=button], input[type=image]';
export const TICKABLE = '[role=radio], [role=checkbox], [role=switch]';
export const OPTION = '[role=option], [role=menuitemradio], [role=menuitemcheckbox], [role=menuitem][aria-pressed]';
export const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';
export const GROUP = 'fieldset, [role=group], [role=radiogroup]';
export const DIALOG = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true]';
export const POPUP =
  '[role=listbox], [role=menu], [role=tooltip], .iti__dropdown-content, .iti__country-list, .chosen-drop, .select2-dropdown';
