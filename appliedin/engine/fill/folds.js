// Opens the folded sections of a form, whose questions go with it all the same.
import { tap } from '../driver/synthetic.js';
import { isDrawn } from '../page/drawn.js';
import { BUTTON, CONTROL, HEADING, POPUP } from '../page/selectors.js';
import { liveText } from '../page/text.js';
import { attr, nearest, referenced, selectAll } from '../page/tree.js';
import { settle, skipTransitions } from '../page/waiting.js';
import { WORDS } from '../words.js';
import { withoutSubmitting } from './hands.js';

const TOGGLE = ':is(button, a, [role=button])[aria-expanded]:not([aria-haspopup], [role=combobox], :disabled)';

/** @param {El} toggle */
function panelOf(toggle) {
  const id = attr(toggle, 'data-bs-target') || attr(toggle, 'data-target') || attr(toggle, 'href');
  const named = /** @type {El | null} */ (document.getElementById(id.slice(1)));
  return referenced(toggle, 'aria-controls')[0] ?? named;
}

// A section with a Continue button is a step, and opens in its turn.
/** @param {El | null} panel */
const isSection = (panel) =>
  panel?.querySelector(CONTROL) &&
  !panel.matches(POPUP) &&
  !selectAll(panel, BUTTON).some((el) => WORDS.next.test(liveText(el) || attr(el, 'value')));

/**
 * Says whether anything was opened.
 * @param {El} root The form.
 */
export async function unfoldSections(root) {
  const toggles = selectAll(root, TOGGLE).filter((el) => isDrawn(el) && isSection(panelOf(el)));
  // A lone button that is no heading offers an extra, such as another referee.
  const headers = toggles.filter((el) => toggles.length > 1 || nearest(el, HEADING));
  const isFolded = (/** @type {El} */ header) => !isDrawn(panelOf(header));
  if (!headers.some(isFolded)) return false;
  await withoutSubmitting(async () => headers.filter(isFolded).forEach(tap));
  await settle();
  skipTransitions();
  // Where opening one section shuts another, all are held open.
  for (const panel of headers.map(panelOf)) panel.style.setProperty('display', 'block', 'important');
  return true;
}
