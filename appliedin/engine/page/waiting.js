// Waiting on the page itself, never for a fixed time.
import { attr, page, selectAll } from './tree.js';

const POLL_MS = 10;
export const QUIET_MS = 50;
export const REACTION_MS = 80;
export const MAX_TIMER_MS = 600;
const MAX_COUNTED_FRAMES = 120;
let timersDue = 0;

// Lets the page run what an event queued, such as a React render.
/** @returns {Promise<void>} */
export const breath = () => new Promise((done) => void setTimeout(done, 0));

/**
 * @template T
 * @param {() => T} check
 * @param {number} limitMs
 */
export async function until(check, limitMs) {
  const deadline = performance.now() + limitMs;
  await breath();
  for (;;) {
    const found = check();
    if (found || performance.now() > deadline) return found;
    await new Promise((done) => {
      setTimeout(done, POLL_MS);
    });
  }
}

// A choice may bring its further question on a short timer, with nothing stirring until then.
/**
 * @template T
 * @param {() => Promise<T>} action
 */
export async function notingTimers(action) {
  const original = window.setTimeout;
  /** @type {(callback: TimerHandler, delay?: number, ...rest: unknown[]) => number} */
  const noting = (callback, delay = 0, ...rest) => {
    if (delay > POLL_MS && delay <= MAX_TIMER_MS) timersDue = Math.max(timersDue, performance.now() + Number(delay));
    return original(callback, delay, ...rest);
  };
  window.setTimeout = noting;
  try {
    return await action();
  } finally {
    if (window.setTimeout === noting) window.setTimeout = original;
  }
}

/** @param {() => unknown} changed */
export function watch(changed) {
  const observer = new MutationObserver((records) => {
    // Animations rewrite styles without end.
    if (
      records.some(
        (record) =>
          record.attributeName !== 'style' ||
          !/transform|opacity|width/.test(attr(/** @type {El} */ (record.target), 'style')),
      )
    )
      changed();
  });
  for (const root of page.roots)
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  return observer;
}

// Resolves once nothing has changed for `quietMs`, and says whether anything changed at all.
/** @param {number} quietMs @param {number} limitMs @param {number} [firstMs] */
export async function quiet(quietMs, limitMs, firstMs = quietMs) {
  if (performance.now() < timersDue) await until(() => performance.now() > timersDue, MAX_TIMER_MS);
  return new Promise((resolve) => {
    let changed = false;
    const finish = () => {
      observer.disconnect();
      clearTimeout(timer);
      clearTimeout(limit);
      resolve(changed);
    };
    const observer = watch(() => {
      changed = true;
      clearTimeout(timer);
      timer = setTimeout(finish, quietMs);
    });
    let timer = setTimeout(finish, firstMs);
    const limit = setTimeout(finish, limitMs);
  });
}

/**
 * Waits until the page stops changing, and says whether it changed at all.
 * @param {number} [firstMs] How long a first change is waited for.
 */
export const settle = (firstMs = QUIET_MS) => quiet(QUIET_MS, firstMs + 600, firstMs);

// A list that slides in cannot be aimed at, and one that fades out lies over the next.
export function skipTransitions() {
  for (const animation of document.getAnimations())
    if (Number(animation.effect?.getComputedTiming().endTime) <= MAX_TIMER_MS && animation.playbackRate)
      animation.finish();
}

// Makes a move and waits for its effect: briefly if nothing stirs, and longer if the page is at work.
/** @param {() => unknown} move @param {() => boolean} isDone @param {boolean} [isSlow] */
export async function reacting(move, isDone, isSlow = false) {
  let stirred = isSlow;
  const observer = watch(() => (stirred = true));
  await move();
  const done = (await until(isDone, REACTION_MS)) || (stirred && (await until(isDone, 4 * REACTION_MS)));
  observer.disconnect();
  skipTransitions();
  return done;
}

/** Notes the page's requests as they finish, until `stop` is called. */
export function watchReplies() {
  /** @type {PerformanceEntry[]} */
  const entries = [];
  const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
  observer.observe({ type: 'resource' });
  return {
    hasAny() {
      entries.push(...observer.takeRecords());
      return entries.some((entry) =>
        /fetch|xmlhttp/.test(/** @type {PerformanceResourceTiming} */ (entry).initiatorType),
      );
    },
    stop: () => observer.disconnect(),
  };
}

// Time as the page lives it: a busy machine draws fewer frames, and a script's work is late by as much.
export function countFrames() {
  let count = 0;
  const tick = () => (count += 1) < MAX_COUNTED_FRAMES && requestAnimationFrame(tick);
  requestAnimationFrame(tick);
  return () => count;
}

export function wakeFrames() {
  for (const frame of selectAll(document, 'iframe[loading=lazy]')) frame.setAttribute('loading', 'eager');
}
