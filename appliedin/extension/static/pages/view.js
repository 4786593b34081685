// Draws what the host wants shown. A page's or a posting's words are only ever set as text.

/** @typedef {{label: string, action: string, id?: string}} Action */
/** @typedef {{label: string, value?: string, note?: string, copyable?: boolean, actions?: Action[]}} Item */
/** @typedef {{title: string, items: Item[], folded?: boolean}} Section */
/**
 * @typedef {object} View
 * @property {string} headline
 * @property {string} [subject]
 * @property {string} [detail]
 * @property {string} [tone]
 * @property {Action | null} [primary]
 * @property {Section[]} [sections]
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} content
 */
function element(tag, className, ...content) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...content);
  return made;
}

/**
 * @param {string} className
 * @param {string | undefined} text
 */
const paragraph = (className, text) => (text ? [element('p', className, text)] : []);

/** @param {string} text */
function copyButton(text) {
  const button = element('button', '', 'Copy');
  button.addEventListener('click', async () => {
    await navigator.clipboard.writeText(text);
    button.textContent = 'Copied';
  });
  return button;
}

class ViewPage {
  #main = /** @type {HTMLElement} */ (document.querySelector('main'));
  #status = element('div', 'status');
  #rest = element('div', '');

  /** @param {(action: Action) => void} act */
  constructor(act) {
    this.act = act;
    this.#status.role = 'status';
  }

  /** @param {View} view */
  draw({ subject, headline, detail, tone = '', primary, sections = [] }) {
    if (!this.#status.isConnected) this.#main.replaceChildren(this.#status, this.#rest);
    const unfolded = [...this.#rest.querySelectorAll('details[open] > summary')].map((title) => title.textContent);
    this.#main.className = tone;
    this.#status.replaceChildren(
      ...paragraph('subject', subject),
      element('h1', '', headline),
      ...paragraph('detail', detail),
    );
    this.#rest.replaceChildren(
      ...(primary ? [this.#button(primary, 'primary')] : []),
      ...sections.map((section) => this.#section(section, unfolded.includes(section.title))),
    );
  }

  /**
   * @param {Section} section
   * @param {boolean} wasOpen
   */
  #section({ title, items, folded }, wasOpen) {
    const list = element('ul', '', ...items.map((item) => this.#item(item)));
    const section = element('details', '', element('summary', '', title), list);
    section.open = wasOpen || !folded;
    return section;
  }

  /** @param {Item} item */
  #item({ label, value = '', note, copyable, actions = [] }) {
    const buttons = [...actions.map((action) => this.#button(action, '')), ...(copyable ? [copyButton(value)] : [])];
    for (const button of buttons) button.ariaDescription = label;
    const words = [...paragraph('label', label), ...paragraph('value', value), ...paragraph('note', note)];
    return element('li', '', element('div', 'words', ...words), element('div', 'buttons', ...buttons));
  }

  /**
   * @param {Action} action
   * @param {string} className
   */
  #button(action, className) {
    const button = element('button', className, action.label);
    button.addEventListener('click', () => this.act(action));
    return button;
  }
}

/** @param {string} name What the service worker knows this page by. */
export function connect(name) {
  const port = chrome.runtime.connect({ name });
  const page = new ViewPage((action) => port.postMessage(action));
  port.onMessage.addListener((view) => page.draw(view));
}
