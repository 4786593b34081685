// Phone inputs: plain, masked, or with a country picker of their own.
import { localeOf } from '../match/dates.js';
import { isSamePhone } from '../match/phone.js';
import { asText, folded } from '../match/text.js';
import { languageOf } from '../page/tree.js';
import { ownWrappers } from '../read/traps.js';
import { dialCode, optionLabel, realOptions, valueOf } from '../read/values.js';
import { selectOptions } from './choice.js';
import { refreshed } from './hands.js';
import { pickOption } from './picking.js';
import { listOptions } from './probe.js';
import { keyInto, refusal, typeInto } from './text.js';

/** @param {Question} question @param {Answer} answer */
export const holdsPhone = (question, { value, phone }) =>
  isSamePhone(asText(valueOf(question)), dialCode(question), asText(value), phone);

/** @type {Filler} */
export async function fillPhone(question, answer) {
  const { phone } = answer;
  const isRight = () => holdsPhone(refreshed(question), answer);
  await typeInto(question.el, asText(answer.value));
  if (isRight()) return true;
  if (phone && question.dial && dialCode(question) !== phone.code) await pickCountry(question, question.dial, phone);
  const whole = phone && !dialCode(question) ? [`+${phone.code}${phone.national}`] : [];
  const forms = phone ? [...whole, phone.national, phone.groups.join('')] : [asText(answer.value)];
  for (const move of [typeInto, keyInto])
    for (const text of new Set([...forms, ...(phone ? [`+${phone.code}${phone.national}`] : [])])) {
      await move(refreshed(question).el, text);
      if (isRight()) return true;
    }
  throw refusal(question);
}

/**
 * @param {Question} question
 * @param {El} dial
 * @param {Phone} phone
 */
async function pickCountry(question, dial, { code, region }) {
  const box = ownWrappers(dial).findLast((node) => !node.contains(question.el)) ?? null;
  const picker = { ...question, el: dial, members: [dial], box, learnt: { picked: [] } };
  const options = dial.options ? realOptions(dial).map(optionLabel) : (await listOptions(picker)).options;
  const coded = options.filter((text) => new RegExp(`\\+\\s?${code}(?!\\d)`).test(text));
  const names = [localeOf(languageOf(dial)), 'en'].map((locale) =>
    folded(new Intl.DisplayNames(locale, { type: 'region' }).of(region) ?? region),
  );
  const named = (coded.length ? coded : options).filter(
    (text) => names.some((name) => folded(text).includes(name)) || text.split(' ').includes(region),
  );
  const [found] = [...named.sort((a, b) => a.length - b.length), ...coded];
  if (found && dial.options) selectOptions(dial, [found]);
  else if (found) await pickOption(picker, found, 500);
}
