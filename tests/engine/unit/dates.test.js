import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  customaryShape,
  parseIso,
  readDate,
  shapeOf,
  spellings,
  writeDate,
} from '../../../appliedin/engine/match/dates.js';

for (const [text, shape, language, date] of [
  ['03/09/1991', 'MM/DD/YYYY', 'en', '1991-03-09'],
  ['03/09/1991', 'DD/MM/YYYY', 'en', '1991-09-03'],
  ['9.3.27', 'DD.MM.YY', 'de', '2027-03-09'],
  ['March 9th, 1991', '', 'en', '1991-03-09'],
  ['Sat Mar 09 1991', '', 'en', '1991-03-09'],
  ['mar. 9 avril 1991', '', 'fr', '1991-04-09'],
  ['1991年3月9日', 'MM/DD/YYYY', 'ja', '1991-03-09'],
  ['03/1991', 'MM/YYYY', 'en', '1991-03'],
  ['03/__/____', 'MM/DD/YYYY', 'en', null],
  ['soon', 'MM/DD/YYYY', 'en', null],
])
  test(`"${text}" in ${shape || language} is ${date}`, () => assert.equal(readDate(text, shape, language), date));

test('every day of a leap year is read back as it was written', () => {
  for (let day = 0; day < 366; day += 1) {
    const iso = new Date(Date.UTC(2028, 0, 1 + day)).toISOString().slice(0, 10);
    for (const shape of ['MM/DD/YYYY', 'TT.MM.JJJJ', 'jj/mm/aaaa', 'YYYY/MM/DD', 'dd-mm-yy'])
      assert.equal(readDate(writeDate(shape, parseIso(iso)), shape, 'en'), iso);
  }
});

test('a picked day shows how the page writes dates', () => {
  const date = { year: '2027', month: '3', day: '28' };
  const shapes = ['28.03.2027', '3/28/27', 'Mar 28, 2027', '28/04/2027'].map((text) => shapeOf(text, date));
  assert.deepEqual(shapes, ['DD.MM.YYYY', 'MM/DD/YY', '', '']);
});

test('a page that names no format gets the custom of its language', () => {
  const shapes = ['', 'en-GB', 'de', 'not a language'].map(customaryShape);
  assert.deepEqual(shapes, ['MM/DD/YYYY', 'DD/MM/YYYY', 'DD.MM.YYYY', 'MM/DD/YYYY']);
});

test("a month is spelt in the page's language", () => assert.ok(spellings('month', '03', 'pl').includes('marzec')));
