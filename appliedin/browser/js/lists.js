// Comboboxes and typeaheads, whose options exist only while they are open.
const OPTION = '[role=option], [role=menuitemradio], [role=menuitemcheckbox], [role=menuitem][aria-pressed]';
const REACTION_MS = 80;
const HYDRATION_MS = 5000;
const LOADING_MS = 4000;
const MAX_SCROLLS = 400;
let anyListOpened = false;
const lastOwner = new WeakMap();

const isDrawn = (el) => el.checkVisibility({ visibilityProperty: true });
const optionText = (option) => liveText(option) || squeeze(attr(option, 'aria-label') || attr(option, 'label'));
const ownersOf = ({ el }) => [el, nearest(parentOf(el) ?? el, '[role=combobox]')].filter(Boolean);
const menuNamedBy = (el) =>
  [el.nextElementSibling].filter(
    (next) => el.id && next?.matches('[role=menu], [role=listbox]') && attr(next, 'aria-labelledby') === el.id,
  );
const popupsOf = (question) => [
  ...new Set(
    ownersOf(question).flatMap((el) => [
      ...referenced(el, 'aria-controls'),
      ...referenced(el, 'aria-owns'),
      ...menuNamedBy(el),
      ...[bareMenu(el)].filter(Boolean),
    ]),
  ),
];
const isExpanded = (question) => ownersOf(question).some((el) => attr(el, 'aria-expanded') === 'true');

function isRealOption(option) {
  const text = optionText(option);
  const isNotice =
    isPrompt(text) || WORDS.nothingFound.test(text) || (WORDS.loading.test(text) && /(?:…|\.)$|^\S+$/.test(text));
  return attr(option, 'aria-disabled') !== 'true' && !isNotice;
}

// Some lists keep a sizeless copy of a few options for screen readers.
const isForSpeech = (option) => option.parentElement?.style.width === '0px';

function drawnOptions() {
  const selector = `${OPTION}, ${hinted('option')}, [class*="__option"], [class*="item-option"], [id^="react-select"][id*="-option-"], .ui-menu-item, .pac-item, .tt-suggestion`;
  const found = page.roots
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter(
      (el) => isDrawn(el) && !isForSpeech(el) && !el.closest(hinted('chosen')) && !el.querySelector(hinted('chosen')),
    );
  const set = new Set(found);
  return found.filter(
    (el) =>
      !lineage(parentOf(el))
        .slice(0, 3)
        .some((node) => set.has(node)),
  );
}

// Suggestions with no roles at all: the innermost run of like items in the list beside the input.
function bareOptions(list) {
  let node = list;
  const drawn = (el) =>
    [...el.children].filter(
      (child) => isDrawn(child) && liveText(child) && !child.matches('b, strong, em, mark, span'),
    );
  while (drawn(node).length === 1 && drawn(drawn(node)[0]).length) [node] = drawn(node);
  return drawn(node);
}

function shownOptions(question) {
  const drawn = drawnOptions();
  const areas = [...popupsOf(question), question.box].filter(Boolean);
  const own = drawn.filter((option) => lineage(option).some((node) => areas.includes(node)));
  if (own.length) return own;
  // A list that is still fading out was drawn before, and is this question's all the same.
  const fresh = drawn.filter((option) => !question.drawnBefore?.has(option) || lastOwner.get(option) === question.el);
  for (const option of fresh) lastOwner.set(option, question.el);
  return fresh.length
    ? fresh
    : [...popupsOf(question), suggestionBox(question.el)]
        .filter((list) => list && isDrawn(list) && list.offsetWidth > 0)
        .filter((list) => !chipsOf(question).some((chip) => list.contains(chip)))
        .slice(0, 1)
        .flatMap(bareOptions);
}

const offered = (question) => shownOptions(question).filter(isRealOption);

function listSays(question, words) {
  const areas = [...popupsOf(question), question.box].filter((area) => area?.isConnected && isDrawn(area));
  return areas.some((area) => area.innerText.split('\n').some((line) => line.length < 60 && words.test(line)));
}

async function tryOpening(question) {
  const { el, box } = question;
  const isOpen = () => isExpanded(question) || shownOptions(question).length > 0;
  const wasOpen = isOpen();
  const toggle = () =>
    [...(box?.querySelectorAll('button') ?? [])].find(
      (button) => button !== el && !liveText(button) && !removeButtons(box).includes(button),
    );
  const moves = [
    () => tap(el),
    () => el.localName === 'input' && reach(el) && pressKey(el, 'ArrowDown', 40),
    () => toggle() && tap(toggle()),
    // The list had never shut, so the first tap shut it.
    () => tap(el),
  ];
  for (const move of moves) {
    if (isOpen() && (move !== moves[0] || attr(el, 'aria-expanded') !== 'false')) return true;
    if (move === moves.at(-1) && !wasOpen) break;
    let stirred = false;
    const observer = watch(() => {
      stirred = true;
    });
    move();
    await until(isOpen, REACTION_MS);
    // A second move would shut a list that is on its way.
    if (!isOpen() && (stirred || el.localName !== 'input')) await until(isOpen, 4 * REACTION_MS);
    observer.disconnect();
  }
  return isOpen();
}

// A list drawn by the server is dead until the page's script takes it over.
async function openList(question, patient = true) {
  if (!isExpanded(question)) question.drawnBefore = new Set(drawnOptions());
  for (;;) {
    if (await tryOpening(question)) return (anyListOpened = true);
    const loaded = performance.getEntriesByType('navigation')[0]?.loadEventEnd || performance.now();
    if (
      !patient ||
      anyListOpened ||
      !question.el.isConnected ||
      performance.now() > Math.min(loaded + HYDRATION_MS, 6 * HYDRATION_MS)
    )
      return false;
    question.el.blur();
  }
}

async function awaitOptions(question, patienceMs) {
  await until(() => offered(question).length, patienceMs);
  await until(() => offered(question).length || !listSays(question, WORDS.loading), patienceMs ? LOADING_MS : 0);
}

async function closeList(question) {
  const { el } = question;
  const isShut = () => !isExpanded(question) && !shownOptions(question).length;
  const focused = () =>
    popupsOf(question).find((list) => list.contains(document.activeElement)) ? document.activeElement : el;
  const moves = [
    () => el.blur(),
    () => pressKey(focused(), 'Escape', 27),
    () => tap(document.querySelector('[class*="ackdrop"]') ?? parentOf(question.box ?? el)),
    ...(bareMenu(el) ? [() => tap(el)] : []),
  ];
  for (const move of moves) {
    move();
    if (await until(() => isShut() || !el.isConnected, move === moves[0] && el.localName !== 'input' ? 0 : REACTION_MS))
      break;
  }
  el.blur();
}

// Long lists draw only the rows in view. Calls `visit` on each screenful until it returns true.
async function scrollThrough(question, visit) {
  const [first] = shownOptions(question);
  const pane =
    first &&
    lineage(first)
      .slice(1, 5)
      .find((node) => node.scrollHeight > node.clientHeight + 5 && getComputedStyle(node).overflowY !== 'visible');
  const isWindowed =
    pane && shownOptions(question).reduce((sum, option) => sum + option.offsetHeight, 0) < pane.scrollHeight * 0.7;
  if (visit(offered(question)) || !isWindowed) return;
  for (let step = 0; step < MAX_SCROLLS && step * pane.clientHeight < pane.scrollHeight; step += 1) {
    pane.scrollTop = step * pane.clientHeight;
    fire(pane, 'scroll');
    await quiet(10, 100);
    if (visit(offered(question))) return;
  }
}

async function listOptions(question) {
  const searched = question.field.kind === 'typeahead';
  const requests = [];
  const observer = new PerformanceObserver((list) => requests.push(...list.getEntries()));
  observer.observe({ type: 'resource' });
  const opened = await openList(question, !searched);
  const immediate = offered(question).length > 0;
  if (opened)
    await awaitOptions(question, searched ? REACTION_MS : listSays(question, WORDS.nothingFound) ? 500 : 2000);
  const options = new Set(chipsOf(question).map(chipText));
  await scrollThrough(question, (shown) => shown.forEach((option) => options.add(optionText(option))));
  const several = shownOptions(question)
    .slice(0, 1)
    .some((option) => nearest(option, '[aria-multiselectable=true]') || attr(option, 'role') === 'menuitemcheckbox');
  const fetched =
    !immediate && [...requests, ...observer.takeRecords()].some((entry) => /fetch|xmlhttp/.test(entry.initiatorType));
  observer.disconnect();
  await closeList(question);
  // Alive, a react-select always opens.
  const dead = !opened && Boolean(question.box?.querySelector('[id^="react-select"]'));
  return { dead, options: [...options], several, fetched };
}
