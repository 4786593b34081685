// Puts the panel in the page as a frame of the extension's own origin, which the page can neither read nor press.

const WIDTH = 320;
const GAP = 12;
const ROOMY = 760; // From this window width on, the page is narrowed so that the panel covers none of it.

const host = document.createElement('appliedin-panel');
const frame = document.createElement('iframe');
/** @type {Animation[]} */
let outlines = [];
let isFolded = false;

/** @param {string} key */
export function addPanel(key) {
  if (!frame.src) {
    host.setAttribute('data-appliedin-ui', '');
    host.style.cssText = 'all: initial !important';
    Object.assign(frame, { title: 'AppliedIn', allow: 'clipboard-write' });
    frame.src = `${chrome.runtime.getURL('pages/panel.html')}#${key}`;
    frame.style.cssText = `position: fixed; z-index: 2147483647; top: ${GAP}px; right: ${GAP}px; width: ${WIDTH}px;
      height: 120px; max-height: calc(100vh - 110px); border: 0; border-radius: 10px; color-scheme: light;
      background: #fff; box-shadow: 0 0 0 1px #0002, 0 6px 24px #0003`;
    host.attachShadow({ mode: 'closed' }).append(frame);
    chrome.runtime.onMessage.addListener(({ height, folded }) => {
      frame.style.height = `${height}px`;
      isFolded = folded;
      makeRoom();
    });
  }
  if (!host.isConnected) document.documentElement.append(host);
  makeRoom();
}

function makeRoom() {
  document.documentElement.style.marginRight = innerWidth >= ROOMY && !isFolded ? `${WIDTH + 2 * GAP}px` : '';
}

export function focusPanel() {
  frame.focus();
}

/**
 * A form in a drawer or a fixed bar ignores the room that was made, so the panel changes sides.
 * @param {HTMLElement | null} button
 */
export function keepClearOf(button) {
  const box = button?.getBoundingClientRect();
  const isUnder = box && box.left + box.width / 2 > innerWidth - WIDTH - 2 * GAP;
  const canMeet = box && box.top < frame.offsetHeight + 2 * GAP;
  frame.style.left = isUnder && canMeet ? `${GAP}px` : '';
}

/**
 * An animation leaves no trace in the markup, where a page's framework or the form engine might take it for an error.
 * @param {(HTMLElement | null)[]} elements
 */
export function outline(elements) {
  for (const earlier of outlines) earlier.cancel();
  const look = { outline: '3px solid #d97706', outlineOffset: '2px' };
  outlines = elements.flatMap((el) => el?.animate([look, look], { duration: 1, fill: 'forwards' }) ?? []);
}
