// Sees the person press the form's button, and stops a send that is not theirs or would be their second.

const BUTTONS = 'button, a, [role="button"], input[type="submit"], input[type="image"], input[type="button"]';
const SAME_PRESS_MS = 500; // A click, and the submit event that it causes.

/** @param {Event} event */
function cancel(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * False if nobody watches the tab any more, as after the extension is reloaded.
 * @param {object} message
 * @returns {Promise<boolean>}
 */
async function tell(message) {
  try {
    return await chrome.runtime.sendMessage(message);
  } catch {
    return false;
  }
}

export class PressWatcher {
  /** @type {HTMLElement | null} The button that submits or continues, as last read. */
  forward = null;
  /** The person has used the mouse or the keyboard in this document. */
  touched = false;
  /** Values are in the form, so the page may not submit it before the person has touched it. */
  isGuarding = false;
  /** Until this time the page may post the form, as the field just filled is known to make it do. */
  postBackUntil = 0;
  /** The form may have been sent, so a further press is swallowed. */
  isHolding = false;
  /** @type {string[]} Names of files that the person chose themselves. */
  #ownFiles = [];
  #pressedAt = -Infinity;

  /** @param {ReturnType<typeof import('../../../engine/index.js').createEngine>} engine */
  constructor(engine) {
    this.engine = engine;
    for (const type of ['pointerdown', 'keydown', 'drop']) addEventListener(type, (event) => this.#touch(event), true);
    addEventListener('click', (event) => this.#click(event), true);
    addEventListener('submit', (event) => this.#submit(event), true);
    addEventListener('change', (event) => this.#noteFiles(event), true);
    // `form.submit()` fires no submit event, but it does navigate.
    /** @type {any} */ (window).navigation?.addEventListener('navigate', (/** @type {any} */ event) => {
      if (event.formData && this.#isUninvited) event.preventDefault();
    });
  }

  get #isUninvited() {
    return this.isGuarding && !this.touched && performance.now() > this.postBackUntil;
  }

  /** @param {Event} event */
  async #touch(event) {
    if (!event.isTrusted) return;
    this.touched = true;
    if (!(await tell({ type: 'touch' }))) this.isHolding = false;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const path = event.composedPath();
    const isOnForward = () => Boolean(this.forward && path.includes(this.forward));
    if (!event.isTrusted) {
      if (this.#isUninvited && isOnForward()) cancel(event);
      return;
    }
    if (!isOnForward() && !path.some((node) => node instanceof Element && node.matches(BUTTONS))) return;
    this.touched = true; // A screen reader clicks with no key or pointer.
    const reading = this.engine.read();
    this.forward = reading.forward && this.engine.elementOf(reading.forward.ref);
    if (!isOnForward()) return;
    const isDoubleClick = event.detail > 1 && performance.now() - this.#pressedAt < 2 * SAME_PRESS_MS;
    if (this.isGuarding && (this.isHolding || isDoubleClick)) cancel(event);
    else this.#press(reading);
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    if (this.#isUninvited) return cancel(event);
    // Enter in a field submits with no click. Any other button's submit is seen by its request.
    const isOurs = !event.submitter && event.target instanceof Node && event.target.contains(this.forward);
    if (!this.touched || !isOurs || this.isHolding || performance.now() - this.#pressedAt < SAME_PRESS_MS) return;
    return this.#press(this.engine.read());
  }

  /**
   * The reading is taken before the page's own handlers run, so it is what the person was looking at.
   * @param {import('../../../engine/contract.js').Reading} reading
   */
  #press(reading) {
    this.#pressedAt = performance.now();
    tell({ type: 'press', time: Date.now(), reading, baseline: this.engine.baseline(), own_files: this.#ownFiles });
  }

  /** @param {Event} event */
  #noteFiles(event) {
    const [input] = event.composedPath();
    if (event.isTrusted && input instanceof HTMLInputElement) {
      this.#ownFiles.push(...[...(input.files ?? [])].map((file) => file.name));
    }
  }
}
