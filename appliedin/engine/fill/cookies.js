// Refuses optional cookies. Nothing here ever accepts them.
import { tap } from '../driver/synthetic.js';
import { BUTTON, TICKABLE } from '../page/selectors.js';
import { nameOf } from '../page/text.js';
import { isShown, survey, within } from '../page/tree.js';
import { breath, until } from '../page/waiting.js';
import { leavesPage } from '../read/buttons.js';
import { cookieDialogs } from '../read/forms.js';
import { isTicked } from '../read/values.js';
import { WORDS } from '../words.js';

/** @param {El[]} dialogs */
export function cookieButtons(dialogs) {
  return dialogs
    .flatMap((dialog) => within(dialog, `${BUTTON}, a`))
    .filter((el) => isShown(el) && !leavesPage(el) && nameOf(el).length < 60);
}

function currentCookieDialogs() {
  survey();
  return cookieDialogs();
}

export async function refuseCookies() {
  /** @param {RegExp} words */
  const named = (words) => cookieButtons(currentCookieDialogs()).find((el) => words.test(nameOf(el)));
  const settings = !named(WORDS.refuse) && named(WORDS.settings);
  if (settings) {
    tap(settings);
    await until(() => named(WORDS.refuse) || named(WORDS.keepChoice), 1000);
  }
  const refusal = named(WORDS.refuse);
  if (!refusal && named(WORDS.keepChoice)) untickCookies();
  const button = refusal ?? named(WORDS.keepChoice) ?? named(WORDS.dismiss);
  if (button) tap(button);
  await breath();
  // A modal dialog that stays open would swallow all typing. Closing it consents to nothing.
  for (const dialog of currentCookieDialogs())
    [dialog, ...within(dialog, 'dialog')].find((el) => el.matches('dialog:modal'))?.close();
}

function untickCookies() {
  const boxes = currentCookieDialogs().flatMap((dialog) => within(dialog, `input[type=checkbox], ${TICKABLE}`));
  for (const box of boxes) if (isTicked(box) && !box.disabled) tap(box);
}
