// The wording of forms, compiled from the lists in appliedin/phrases/<language>/form.toml.

const STAR = '[*✱＊∗✳⁎※]';
const LETTER = '[\\p{L}\\p{N}_]';
// Chinese and Japanese put no space between words, so a phrase may end at any letter.
const UNSPACED = '[\\u3040-\\u30ff\\u3400-\\u9fff]';
const SIGNS = '[^\\p{L}\\d]*';
const UNICODE_CLASSES = new Map([
  ['\\w', LETTER],
  ['\\W', '[^\\p{L}\\p{N}_]'],
]);

// A list matches anywhere in a text, unless it is named here.
const WHOLE =
  'optional yes no chooseFile attached email day month year start okay sends sendFile addRow keepPick areaCode phonePart'.split(
    ' ',
  );
const WHOLE_OR_WORDLESS = ['prompt', 'dismiss'];
const LEADING = [
  ...'upload school employer rowPart add submit next apply backwards verify search jobList'.split(' '),
  ...'working loading nothingFound'.split(' '),
];

/** @type {Record<string, RegExp>} */
export const WORDS = {
  markAtStart: new RegExp(`^${STAR}(?!${STAR})\\s*`, 'u'),
  // "Town* (as on your ID)"
  markBeforeAside: new RegExp(`(?<=[\\p{L}?:]) ?${STAR}(?= ?\\([^()]*\\):?$)`, 'u'),
  dateShape:
    /\b(?:(?:dd|tt|jj|gg|mm)[./ -]+){1,2}(?:yyyy|jjjj|aaaa|rrrr|yy)\b|\b(?:yyyy|jjjj|aaaa|rrrr)[./-]mm(?:[./-](?:dd|tt|jj))?\b/i,
};

// The lists are written as Python reads them, where \w is a letter of any script.
/** @param {string} pattern */
const inUnicode = (pattern) => pattern.replace(/\\./g, (escape) => UNICODE_CLASSES.get(escape) ?? escape);

/** @param {string} name @param {string} any */
function anchored(name, any) {
  if (WHOLE.includes(name)) return `^${SIGNS}${any}${SIGNS}$`;
  if (WHOLE_OR_WORDLESS.includes(name)) return `^${SIGNS}${any}?${SIGNS}$`;
  return LEADING.includes(name) ? `^${SIGNS}${any}(?:(?!\\p{L})|(?<=${UNSPACED}))` : any;
}

/** @param {Phrases} phrases */
export function usePhrases(phrases) {
  for (const [list, entries] of Object.entries(phrases)) {
    const name = list.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    WORDS[name] = new RegExp(anchored(name, `(?:${entries.map(inUnicode).join('|')})`), 'iu');
  }
  const [required, open, close] = [WORDS.required.source, '[(\\[（【]', '[)\\]）】]'];
  const bracketed = `${open}${STAR}?(?:${required}|${STAR})${close}`;
  WORDS.mark = new RegExp(`^(?:${STAR}|${open}?\\s*${STAR}?\\s*${required}\\.?\\s*${close}?|\\(${STAR}\\))$`, 'iu');
  WORDS.markAtEnd = new RegExp(
    `\\s*(?:(?<!${STAR})${STAR}|${bracketed}|${STAR}?(?=${UNSPACED})${required})\\s*(:?)$`,
    'iu',
  );
  WORDS.markAtStart = new RegExp(`^(?:${STAR}(?!${STAR})|${bracketed})\\s*`, 'iu');
}
