import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import process from 'node:process';
import { test } from 'node:test';
import { WORDS, usePhrases } from '../../../appliedin/engine/words.js';

// The modules import one another in circles, so the order in which they run depends on the entry.
for (const entry of ['index.js', 'driver/synthetic.js', 'driver/remote.js'])
  test(`${entry} loads by itself, and touches no page as it does`, () => {
    const address = new URL(`../../../appliedin/engine/${entry}`, import.meta.url);
    const count = `import('${address}').then((found) => console.log(String(Object.keys(found).length)))`;
    assert.ok(Number(execFileSync(process.execPath, ['-e', count], { encoding: 'utf8' })) > 0);
  });

test('phrase lists are matched whole, at the start or anywhere, in any script', () => {
  usePhrases({ required: ['required', '必須'], yes: ['tak'], next: ['następn\\w+', '次へ'], follow_up: ['if so'] });
  assert.deepEqual(
    ['Tak!', 'Tak jest'].map((text) => WORDS.yes.test(text)),
    [true, false],
  );
  assert.deepEqual(
    ['» Następną', '次へ進む', 'Nie następna'].map((text) => WORDS.next.test(text)),
    [true, true, false],
  );
  assert.ok(WORDS.followUp.test('And if so, why?'));
  const labels = ['氏名必須', '氏名【必須】', 'Name (required)', 'Is a visa required'];
  assert.deepEqual(
    labels.map((text) => text.replace(WORDS.markAtEnd, '')),
    ['氏名', '氏名', 'Name', 'Is a visa required'],
  );
});
