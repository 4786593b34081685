// Forms that note when they were opened. Their servers drop a post that follows too soon, some with thanks.
import { page, selectAll } from '../page/tree.js';

const STAMP_NAME = /(?:^|[^a-z])(?:time|timestamp|ts|started|loaded|rendered|valid_from)(?:$|[^a-z])/;
const EPOCH = /(?<![\w.])(\d{10})(?:\d{3})?(?!\w)/;
const NEAR_SECONDS = 600;

/** A hidden input holds the present time, or a value under a name such as `honeypot_time`. @param {El} input */
function isStamp({ name, value }) {
  const isNow = Math.abs(Number(EPOCH.exec(value)?.[1]) - Date.now() / 1000) < NEAR_SECONDS;
  return isNow || (value !== '' && STAMP_NAME.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase()));
}

/** The seconds for which a timed form has been open, or null if no form here is timed. */
export function secondsOnClock() {
  const isTimed = page.roots.some((root) => selectAll(root, 'form input[type=hidden]').some(isStamp));
  return isTimed ? performance.now() / 1000 : null;
}
