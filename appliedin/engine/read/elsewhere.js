// Postings that send the reader elsewhere to apply: to an email address, or to a link named only by its host.
import { joined, nameOf, piecesIn, textIn } from '../page/text.js';
import { all, isShown, nearest, page } from '../page/tree.js';
import { WORDS } from '../words.js';
import { leavesPage } from './buttons.js';

const EMAIL_ADDRESS = /[\p{L}\d._%+-]+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/u;
const HOST_NAME = /^(?:https?:\/\/)?[\p{L}\d-]+(?:\.[\p{L}\d-]+)+(?::\d+)?(?:\/\S*)?$|^localhost\b/u;
const FORM_ADDRESS = /(?:^|[./])(?:forms?|jotform|typeform|tally|apply|application)(?:[./-]|$)/i;
const PAGE_SUFFIX = /\.(?:html?|php|aspx?|jsp|cfm)$/i;

/** @param {El} el @param {string} text */
function sentenceAround(el, text) {
  const piece = piecesIn(el)[0];
  const line = piece ? joined(page.texts.filter((other) => other.line === piece.line)) : '';
  return line.split(/(?<=[.!?。])\s+/).find((sentence) => sentence.includes(text)) ?? line;
}

// "To apply for this job please visit jobs.example.com", or a link that its name or address shows to be a form.
/** @param {El} el */
export function isLinkToApply(el) {
  const name = nameOf(el);
  if (!leavesPage(el) || nearest(el, 'nav, footer, header')) return false;
  const sentence = sentenceAround(el, name);
  if ((HOST_NAME.test(name) || name.split(' ').length <= 3) && WORDS.toApply.test(sentence)) return true;
  const isForm = WORDS.form.test(name) || FORM_ADDRESS.test(`${el.hostname}${el.pathname}`);
  return (
    isForm &&
    !/\.\w{3,4}$/.test(el.pathname.replace(PAGE_SUFFIX, '')) &&
    ![WORDS.notForApplying, WORDS.subscribe].some((words) => words.test(sentence))
  );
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
