// Whether what a widget shows is the text that was typed into it.

/** @param {Value | undefined} value */
export const asList = (value) => (typeof value === 'string' ? [value] : (value ?? [])).filter(Boolean);
/** @param {Value} value */
export const asText = (value) => asList(value).join(', ');
/** @param {string} text */
export const digitsOf = (text) => text.replace(/\D/g, '');

// Editors differ in how they space lines and paragraphs.
/** @param {string} text */
const tidy = (text) =>
  text
    .replace(/[^\S\n]+/g, ' ')
    .replace(/\s*\n\s*/g, '\n')
    .trim();

/** @param {string[]} texts @param {string[]} others */
export const sameItems = (texts, others) =>
  JSON.stringify(texts.map(tidy).sort()) === JSON.stringify(others.map(tidy).sort());
/** @param {string} text */
const unmasked = (text) => text.replace(/(?<=.)[\s()/_-]|^\(/g, '');

// Give or take case, a mask's marks and a number's grouping: "$95,000.00" is "95000", but "15" is not "1.5".
/** @param {string} shown @param {string} typed */
export function isFormatted(shown, typed) {
  const [held, wanted] = [shown, typed].map((text) => tidy(text).toLowerCase());
  if ([wanted, `http://${wanted}`, `https://${wanted}`].includes(held) || isSameNumber(held, wanted)) return true;
  if (!/\d/.test(wanted)) return false;
  // A mask may add marks, but taking one out of "3-5" would make another number of it.
  return unmasked(held) === (digitsOf(wanted).length < 7 ? wanted : unmasked(wanted));
}

/** @param {string} shown @param {string} typed */
function isSameNumber(shown, typed) {
  const plain = shown
    .replace(/^[^\d.,-]+|\D+$/g, '')
    .replace(/(?<=\d)[,.'\s](?=\d{3}(?!\d))/g, '')
    .replace(',', '.');
  if (![plain, typed].every((text) => /^\d+(?:\.\d+)?$/.test(text))) return false;
  /** @param {string} text */
  const bare = (text) => (text.includes('.') ? text.replace(/\.?0*$/, '') : text);
  return bare(plain) === bare(typed);
}

/** @param {string} name */
export function folded(name) {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('&', ' and ');
  return (plain.match(/[\p{L}\p{N}+#]+/gu) ?? []).filter((word) => word !== 'the' && word !== 'at').join(' ');
}

// The one suggestion that is the wanted name. "Rice University (Houston)" is Rice University,
// but a name after a dash is a campus of its own.
/** @param {string} wanted @param {string[]} options */
export function matchName(wanted, options) {
  const alike = options.filter((option) => folded(option) === folded(wanted));
  if (new Set(alike).size === 1) return alike[0];
  const noted = options.filter((option) => folded(option.replace(/\([^()]*\)$/, '')) === folded(wanted));
  return noted.length === 1 ? noted[0] : null;
}

/** @param {string} shown @param {string} text */
export const overlaps = (shown, text) => folded(shown).includes(folded(text)) || folded(text).includes(folded(shown));
