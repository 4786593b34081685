// Dragging: an application to another column of the board, and a file to a place that takes one.

/**
 * @param {Element} place
 * @param {(event: DragEvent) => boolean} takes
 * @param {(event: DragEvent) => void} dropped
 */
function acceptDrops(place, takes, dropped) {
  if (!(place instanceof HTMLElement)) return;
  place.addEventListener('dragover', (event) => {
    if (!takes(event)) return;
    event.preventDefault();
    place.classList.add('over');
  });
  place.addEventListener('dragleave', () => place.classList.remove('over'));
  place.addEventListener('drop', (event) => {
    event.preventDefault();
    place.classList.remove('over');
    dropped(event);
  });
}

/** @type {Element | null} */
let card = null;
document.addEventListener('dragstart', ({ target }) => {
  card = target instanceof Element ? target.closest('[data-mark]') : null;
});
document.addEventListener('dragend', () => (card = null));

for (const column of document.querySelectorAll('[data-outcome]')) {
  acceptDrops(
    column,
    () => card !== null && !column.contains(card),
    () => {
      const form = document.querySelector('form.dropping');
      if (!card || !(form instanceof HTMLFormElement)) return;
      form.action = card.getAttribute('data-mark') ?? '';
      form.outcome.value = column.getAttribute('data-outcome');
      form.requestSubmit();
    },
  );
}

for (const zone of document.querySelectorAll('.drop')) {
  acceptDrops(
    zone,
    (event) => Boolean(event.dataTransfer?.types.includes('Files')),
    (event) => {
      const input = zone.querySelector('input');
      if (!input || !event.dataTransfer) return;
      input.files = event.dataTransfer.files;
      input.dispatchEvent(new Event('input', { bubbles: true }));
    },
  );
}
