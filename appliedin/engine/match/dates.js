// Dates as pages write them. A shape is a layout such as DD.MM.YYYY; an answer is YYYY-MM-DD or YYYY-MM.

const ISO_DATE = /^(\d{4})-(\d\d)(?:-(\d\d))?$/;
const SHAPE_PART = /yyyy|jjjj|aaaa|rrrr|yy|mm|dd|tt|jj|gg/gi;
export const DATE_PARTS = ['year', 'month', 'day'];
/** @type {Map<string, string[][]>} */
const namesByLanguage = new Map();

/** @param {string} text */
const partNamed = (text) => (text.length === 4 || /yy/i.test(text) ? 'year' : /mm/i.test(text) ? 'month' : 'day');
/** @param {string} shape */
export const partsOfShape = (shape) => (shape.match(SHAPE_PART) ?? []).map(partNamed);

/** @param {string} language */
export function localeOf(language) {
  try {
    return Intl.getCanonicalLocales(language || 'en')[0];
  } catch {
    return 'en';
  }
}

// For each month, its long and short names, in the page's language first.
/** @param {string} language */
function monthNames(language) {
  const styles = /** @type {const} */ (['long', 'short']);
  const formats = () =>
    [localeOf(language), 'en', 'en-GB', 'de', 'fr', 'es'].flatMap((locale) =>
      styles.map((month) => new Intl.DateTimeFormat(locale, { month })),
    );
  let names = namesByLanguage.get(language);
  if (!names) {
    const made = formats();
    names = Array.from({ length: 12 }, (_, i) =>
      made.map((format) =>
        format
          .format(new Date(2001, i, 15))
          .toLowerCase()
          .replace(/\.$/, ''),
      ),
    );
    namesByLanguage.set(language, names);
  }
  return names;
}

// The month that a text names in words, from 1, or 0.
/** @param {string} text @param {string} language */
export function monthNamedIn(text, language) {
  const words = text.toLowerCase().match(/\d{1,2} ?[月월]|\p{L}+/gu) ?? [];
  const months = words.map((word) => monthNames(language).findIndex((names) => names.includes(word.replace(' ', ''))));
  // "mar" is a Tuesday in Spanish and French, so the longest name counts.
  const named = words.map((word, i) => ({ word, month: months[i] + 1 })).filter(({ month }) => month);
  return named.sort((a, b) => b.word.length - a.word.length)[0]?.month ?? 0;
}

/**
 * The part of a date that a list's options spell out, whatever the list is called.
 * @example partListedBy(['2027', '2026'], 'en') // 'year'
 * @param {string[]} options
 * @param {string} language
 */
export function partListedBy(options, language) {
  const numbers = options.map((text) => (/^\d+$/.test(text) ? Number(text) : monthNamedIn(text, language)));
  const isRun = numbers.length > 1 && numbers.every((number, i) => !i || Math.abs(number - numbers[i - 1]) === 1);
  if (!isRun) return null;
  if (numbers[0] === 1) return { 12: 'month', 31: 'day' }[numbers.length] ?? null;
  return numbers.every((number) => number >= 1900 && number <= 2200) ? 'year' : null;
}

/** @param {string} language */
export function customaryShape(language) {
  /** @type {Record<string, string>} */
  const marks = { year: 'YYYY', month: 'MM', day: 'DD' };
  return new Intl.DateTimeFormat(localeOf(language), { year: 'numeric', month: '2-digit', day: '2-digit' })
    .formatToParts()
    .map(({ type, value }) => marks[type] ?? value)
    .join('');
}

/** @param {string} text @returns {DateParts | null} */
export function parseIso(text) {
  const [, year, month, day] = ISO_DATE.exec(text) ?? [];
  return year ? { year, month, ...(day && { day }) } : null;
}

/** @param {DateParts} date */
export const toIso = (date) =>
  DATE_PARTS.filter((name) => date[name])
    .map((name) => date[name].padStart(2, '0'))
    .join('-');

/** @param {string} shape @param {DateParts} date */
export const writeDate = (shape, date) =>
  shape.replace(SHAPE_PART, (text) => date[partNamed(text)].slice(-text.length));

// The date that a text shows, as an answer, or null if it is not a whole date.
/** @param {string} text @param {string} shape @param {string} language */
export function readDate(text, shape, language) {
  if (ISO_DATE.test(text)) return text;
  const [numbers, month] = [text.match(/\d+/g) ?? [], /[月월]/.test(text) ? 0 : monthNamedIn(text, language)];
  const year = numbers.find((one) => one.length === 4);
  if (month && year && numbers.length <= 2)
    return toIso({ year, month: String(month), day: numbers.find((one) => one !== year) ?? '' });
  const names = numbers[0] === year ? DATE_PARTS.slice(0, Math.max(numbers.length, 2)) : partsOfShape(shape);
  if (names.length !== numbers.length || !names.length) return null;
  const date = Object.fromEntries(names.map((name, i) => [name, numbers[i]]));
  return toIso({ ...date, year: date.year.padStart(3, '0').padStart(4, '2') });
}

// The shape in which a known date was written: "28/03/2027" gives DD/MM/YYYY. Day and month must differ.
/** @param {string} text @param {DateParts} date */
export function shapeOf(text, date) {
  const marks = new Map([
    [Number(date.year) % 100, 'YY'],
    [Number(date.year), 'YYYY'],
    [Number(date.month), 'MM'],
    [Number(date.day), 'DD'],
  ]);
  const shape = text.replace(/\d+/g, (one) => marks.get(Number(one)) ?? one);
  return /^(?:(?:YYYY|YY|MM|DD)[./ -]*){3}$/.test(shape) && new Set(partsOfShape(shape)).size === 3 ? shape : '';
}

// The ways in which a list may spell one part, in the order to try them: "03", "3", "march".
/** @param {string} name @param {string} text @param {string} language */
export function spellings(name, text, language) {
  const bare = String(Number(text));
  const counted = [...'年月日년월일'].flatMap((unit) => [bare + unit, text + unit]);
  return [text, bare, ...(name === 'month' ? (monthNames(language)[Number(text) - 1] ?? []) : []), ...counted];
}
