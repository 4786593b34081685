// Phone numbers, however a widget spaces them and wherever it keeps the calling code.
import { digitsOf } from './text.js';

/** @param {string} text */
const unpadded = (text) => text.replace(/^0+/, '');

/**
 * @param {string} shown
 * @param {string} dial The calling code that the widget shows beside the number, if any.
 * @param {string} wanted
 * @param {Phone | null} phone
 */
export function isSamePhone(shown, dial, wanted, phone) {
  const digits = digitsOf(shown);
  if (!digits || !wanted.trimStart().startsWith('+'))
    return shown === wanted || (digits !== '' && digits === digitsOf(wanted) && !shown.startsWith('+'));
  const isWhole = /^[( ]*\+/.test(shown);
  if (isWhole && digits === digitsOf(wanted)) return digits.startsWith(dial);
  if (!phone || !['', phone.code].includes(dial)) return false;
  return isWhole ? digits === phone.code + phone.national : unpadded(digits) === unpadded(phone.national);
}

/**
 * Shares a number out among boxes: by its own groups if there are as many, else by what each box takes.
 * @example shareOut(['503', '555', '0142'], [3, 7]) // ['503', '5550142']
 * @param {string[]} groups
 * @param {number[]} sizes A box with no limit has a size below 1.
 */
export function shareOut(groups, sizes) {
  if (groups.length === sizes.length && groups.every((text, i) => sizes[i] < 1 || text.length <= sizes[i]))
    return groups;
  let rest = groups.join('');
  const shares = sizes.map((size, i) => {
    const share = rest.slice(0, size > 0 ? size : i < sizes.length - 1 ? (groups[i]?.length ?? 0) : undefined);
    rest = rest.slice(share.length);
    return share;
  });
  return rest ? null : shares;
}
