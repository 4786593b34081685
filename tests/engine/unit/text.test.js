import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isFormatted, matchName, sameItems } from '../../../appliedin/engine/match/text.js';

for (const [shown, typed, same] of [
  ['$95,000.00', '95000', true],
  ['95.000 €', '95000', true],
  ['SW1A 1AA', 'sw1a1aa', true],
  ['https://example.com', 'example.com', true],
  ['15', '1.5', false],
  ['1500', '1.500', false],
  ['100', '1', false],
  ['-5', '5', false],
  ['35', '3-5', false],
  ['2134', '02134', false],
  ['Ada L', 'Ada Li', false],
  ['AdaLi', 'Ada Li', false],
])
  test(`"${shown}" ${same ? 'is' : 'is not'} a widget's way of writing "${typed}"`, () =>
    assert.equal(isFormatted(shown, typed), same));

test('a suggestion must be the very thing', () => {
  const options = ['University of Texas - Dallas', 'The University of Texas at Austin', 'Rice University (Houston)'];
  const found = ['University of Texas', 'University of Texas, Austin', 'rice university'].map((name) =>
    matchName(name, options),
  );
  assert.deepEqual(found, [null, options[1], options[2]]);
});

test('lists agree in any order, and paragraphs however they are spaced', () => {
  assert.ok(sameItems(['b', 'One.\n\nTwo.'], ['One.\nTwo.', 'b']));
  assert.ok(!sameItems(['a'], ['a', 'a']));
});
