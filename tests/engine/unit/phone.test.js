import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isSamePhone, shareOut } from '../../../appliedin/engine/match/phone.js';

const LONDON = { code: '44', national: '2079460000', groups: ['020', '7946', '0000'], region: 'GB' };

for (const [shown, dial, same] of [
  ['+44 20 7946 0000', '', true],
  ['020 7946 0000', '44', true],
  ['20 7946 0000', '1', false],
  ['+44 20 7946 0000', '1', false],
  ['(442) 079-4600', '', false],
  ['+44 20 7946 0001', '', false],
  ['', '44', false],
])
  test(`"${shown}" beside +${dial} ${same ? 'is' : 'is not'} the London number`, () =>
    assert.equal(isSamePhone(shown, dial, '+442079460000', LONDON), same));

test('a number is shared out by its groups, else by the boxes, and never cut short', () => {
  assert.deepEqual(shareOut(LONDON.groups, [-1, -1, -1]), LONDON.groups);
  assert.deepEqual(shareOut(['503', '555', '0142'], [3, 7]), ['503', '5550142']);
  assert.deepEqual(shareOut(['503', '555', '0142'], [3, -1]), ['503', '5550142']);
  assert.equal(shareOut(LONDON.groups, [3, 3, 4]), null);
});
