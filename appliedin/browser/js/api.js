// What a driver may call. Arguments and results are plain data.
const dialOf = (question) => ({
  el: question.dial,
  box: ownWrappers(question.dial).findLast((node) => !node.contains(question.el)),
  field: {},
});

const ON_QUESTION = {
  typeText,
  leave,
  choose,
  setParts,
  detach,
  listOptions,
  pickOption,
  unpick,
  beginSearch,
  suggestions,
  takeSuggestion,
  closeList,
  listDials: (question) =>
    question.dial.options
      ? { options: optionsOf({ widget: 'select', el: question.dial }) }
      : listOptions(dialOf(question)),
  pickDial: (question, text) =>
    question.dial.options ? selectOptions(question.dial, [text]) : pickOption(dialOf(question), text, 500),
  takesSeveral: (question) => Boolean(question.el.multiple),
  peek: () => null,
  isButton: (question) => question.el.type !== 'file',
  tap: (question) => tap(question.el),
  point: (question) => point(question.el),
  empty: (question) => (insert(question.el, ''), point(question.el)),
  pointPart({ parts }, name) {
    if (parts[name]?.localName !== 'input') return null;
    reach(parts[name]);
    parts[name].select();
    return point(parts[name]);
  },
  expectFile(question, name) {
    question.sent = name;
    return question.vanished ? null : point(question.el);
  },
};

// Gives null, having done nothing, if the page has drawn the question again since it was read.
async function act(ref, name, ...args) {
  const question = known.get(ref);
  if (!question?.members.every((member) => member.isConnected)) return null;
  const result = await withoutSubmitting(() => ON_QUESTION[name](question, ...args));
  const kept = question.members.every((member) => member.isConnected);
  return { result: result ?? null, held: kept ? heldBy(question) : null };
}

function codeCells() {
  read();
  return current.code.map((question) => point(question.el));
}

const api = {
  read,
  act,
  aim,
  addRow,
  codeCells,
  entries,
  otherControls,
  refuseCookies,
  quiet,
  wakeFrames,
  hasClosedRoot,
  listsJobs,
  click: (ref) => tap(pressable.get(ref)),
};
