// Choosing from an open list, undoing a choice, and searching a typeahead.
async function clickOption(question, text) {
  let found = null;
  await scrollThrough(question, (shown) => (found = shown.find((option) => optionText(option) === text)));
  if (!found) return false;
  found.scrollIntoView({ block: 'nearest' });
  // Handlers may sit on an inner part of the option, and a click there reaches the outer ones too.
  let target = found;
  while (target.children.length === 1 && liveText(target.children[0]) === text) [target] = target.children;
  tap(target);
  await breath();
  return true;
}

async function pickOption(question, text, patienceMs) {
  const before = JSON.stringify(comboboxValue(question));
  if (await openList(question)) await awaitOptions(question, patienceMs);
  let picked = await clickOption(question, text);
  if (!picked && question.el.localName === 'input' && !question.el.readOnly) {
    insert(question.el, text);
    await until(() => offered(question).some((option) => optionText(option) === text), patienceMs);
    picked = await clickOption(question, text);
    if (!picked) insert(question.el, '');
  }
  if (picked) await until(() => JSON.stringify(comboboxValue(question)) !== before || !question.el.isConnected, 500);
  await closeList(question);
  return picked;
}

async function unpick(question, keep) {
  const { el } = question;
  const extra = () => chipsOf(question).find((chip) => !keep.includes(chipText(chip)));
  for (let count = chipsOf(question).length; count > 0 && extra(); count -= 1) {
    tap(removeButtons(extra())[0] ?? extra().querySelector('svg') ?? extra());
    await breath();
  }
  const isEmpty = () => !comboboxValue(question)?.length;
  if (keep.length || isEmpty()) return closeList(question);
  const moves = [
    () => removeButtons(question.box).slice(0, 1).forEach(tap),
    () => el.localName === 'input' && (insert(el, ''), pressKey(el, 'Backspace', 8)),
    async () =>
      (await openList(question)) &&
      shownOptions(question)
        .filter((option) => WORDS.prompt.test(optionText(option)))
        .slice(0, 1)
        .forEach(tap),
  ];
  for (const move of moves) {
    await move();
    if (await until(isEmpty, REACTION_MS)) break;
  }
  return closeList(question);
}

// Types all of a query but its last letter, which the driver presses as a real key.
async function beginSearch(question, text) {
  question.drawnBefore = new Set(drawnOptions());
  if (question.el.localName !== 'input') await openList(question);
  const input =
    question.el.localName === 'input' ? question.el : [document.activeElement].find((el) => el.localName === 'input');
  if (!input) return null;
  insert(input, text);
  return point(input);
}

// The suggestions, once there are some that differ from those already `seen` and the list has come to rest.
async function suggestions(question, seen, limitMs) {
  const texts = () => offered(question).map(optionText);
  await until(() => texts().length && JSON.stringify(texts()) !== JSON.stringify(seen), limitMs);
  if (limitMs) await quiet(60, 600);
  return texts();
}

async function takeSuggestion(question, text) {
  const picked = await clickOption(question, text);
  await until(() => !offered(question).length, 300);
  await closeList(question);
  return picked;
}
