// The panel beside the form. It tells the frame round it how tall to be.

import { connect } from './view.js';

const fold = /** @type {HTMLButtonElement} */ (document.getElementById('fold'));

connect(location.hash.slice(1));

fold.addEventListener('click', () => {
  const folded = document.body.classList.toggle('folded');
  fold.textContent = folded ? 'Show' : 'Hide';
  fold.ariaExpanded = String(!folded);
});

// The host gives the panel the keyboard when there is one obvious next step, so that Enter takes it.
addEventListener('focus', () => {
  const primary = /** @type {HTMLElement | null} */ (document.querySelector('button.primary'));
  if (document.activeElement === document.body) primary?.focus({ preventScroll: true });
});

new ResizeObserver(async () => {
  const size = { height: document.body.offsetHeight, folded: document.body.classList.contains('folded') };
  const tab = await chrome.tabs.getCurrent();
  if (tab?.id) chrome.tabs.sendMessage(tab.id, size, { frameId: 0 }).catch(() => {});
}).observe(document.body);
