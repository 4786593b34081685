// Postings that send the reader elsewhere to apply: to an email address, or to a link named only by its host.
import { joined, nameOf, piecesIn, textIn } from '../page/text.js';
import { all, isShown, nearest, page } from '../page/tree.js';
import { WORDS } from '../words.js';
import { leavesPage } from './buttons.js';

const EMAIL_ADDRESS = /[\p{L}\d._%+-]+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/u;
const HOST_NAME = /^(?:https?:\/\/)?[\p{L}\d-]+(?:\.[\p{L}\d-]+)+(?::\d+)?(?:\/\S*)?$|^localhost\b/u;
const FORM_ADDRESS = /(?:^|[./])(?:forms?|jotform|typeform|tally|apply|application)(?:[./-]|$)/i;
const PRINTABLE = /\.(?:pdf|docx?|rtf|odt|xlsx?)$/i;

/** @param {El} el */
function lineAround(el) {
  const piece = piecesIn(el)[0];
  return piece ? joined(page.texts.filter((other) => other.line === piece.line)) : '';
}

/** @param {El} el @param {string} text */
function sentenceAround(el, text) {
  const line = lineAround(el);
  return line.split(/(?<=[.!?。])\s+/).find((sentence) => sentence.includes(text)) ?? line;
}

// A link that its name or its address shows to be a form: not one to print, nor one for another purpose.
/** @param {El} el */
function leadsToForm(el) {
  const isForm = WORDS.form.test(nameOf(el)) || FORM_ADDRESS.test(`${el.hostname}${el.pathname}`);
  const line = lineAround(el);
  return isForm && !PRINTABLE.test(el.pathname) && !WORDS.notForApplying.test(line) && !WORDS.subscribe.test(line);
}

// "To apply for this job please visit jobs.example.com."
/** @param {El} el */
export function isLinkToApply(el) {
  const name = nameOf(el);
  if (!leavesPage(el) || nearest(el, 'nav, footer, header')) return false;
  const isBare = HOST_NAME.test(name) || name.split(' ').length <= 3;
  return (isBare && WORDS.toApply.test(sentenceAround(el, name))) || leadsToForm(el);
}

// "Send your CV to jobs@example.com", but not "Questions about applying? Write to help@example.com".
/** @param {PageLine[]} lines */
export function applyAddress(lines) {
  const links = all('a[href^="mailto:" i]').filter(isShown);
  const linked = links.map((el) => ({
    el,
    address: EMAIL_ADDRESS.exec(el.href.replace(/%40/g, '@').split('?')[0].slice('mailto:'.length))?.[0],
    text: sentenceAround(el, textIn(el)) || nameOf(el),
  }));
  const written = lines.flatMap(({ el, text }) =>
    text
      .split(/(?<=[.!?。])\s+/)
      .map((sentence) => ({ el, address: EMAIL_ADDRESS.exec(sentence)?.[0], text: sentence })),
  );
  /** @param {{el: El, address?: string, text: string}} question */
  const asks = ({ el, address, text }) => {
    const words = text.replace(EMAIL_ADDRESS, '');
    return address && WORDS.byEmail.test(words) && !WORDS.notForApplying.test(words) && !nearest(el, 'nav, footer');
  };
  return [...linked, ...written].find(asks)?.address ?? '';
}
