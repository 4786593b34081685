// What the engine takes and gives. Everything but the driver's elements is plain JSON.

/**
 * The hands that the engine works with. `syntheticDriver` in driver/synthetic.js does all but files and places.
 * @typedef {object} Driver
 * @property {(el: HTMLElement) => Promise<void>} click One click on the middle of the element.
 * @property {(el: HTMLElement, key: string) => Promise<void>} press One named key, such as "Escape", to the focused `el`.
 * @property {(el: HTMLElement, text: string) => Promise<void>} type Key by key, at the caret of the focused `el`.
 * @property {(el: HTMLElement, file: FileRef) => Promise<void>} attach `el` is a file input, or a button that opens
 *   the file chooser. Rejects if the file cannot be given.
 * @property {(wanted: string, options: string[]) => Promise<number | null>} pickPlace Which option is the wanted
 *   place. The gazetteer is Python's: `appliedin.places.match.pick_place`.
 * @property {(el: HTMLElement) => ShadowRoot | null} [shadowRootOf] For a driver that can see into closed roots.
 */

/**
 * A file's bytes stay with the driver, which knows them by their digest.
 * @typedef {{name: string, type: string, sha256: string}} FileRef
 */

/** @typedef {Record<string, string[]>} Phrases Regular expressions by list name, from appliedin/phrases. */
/** @typedef {string | string[] | null} Value */

/**
 * The page's side of `appliedin.forms.Field`. Python gives it its id.
 * @typedef {object} Field
 * @property {string} label
 * @property {string} kind
 * @property {boolean} required
 * @property {string[]} options
 * @property {string} help
 * @property {string} hint
 * @property {string} placeholder
 * @property {string} input_type
 * @property {string} autocomplete
 * @property {string} name
 * @property {boolean} may_reveal
 * @property {boolean} posts_back
 * @property {number | null} max_length
 * @property {string | null} minimum
 * @property {string | null} maximum
 * @property {string | null} pattern
 * @property {string} accept
 * @property {string} [section]
 * @property {string | null} [group]
 * @property {number} [row]
 * @property {Value} [prefilled] What the page holds, in the form that an answer takes.
 */

/**
 * A button or a link. Its `ref` is good for this document only.
 * @typedef {{ref: string, text: string, role: 'submit' | 'next' | 'apply' | 'other', posts: boolean, disabled: boolean}} Control
 */

/** @typedef {{label: string, value: string, required: boolean}} Unread A control that the engine cannot work. */
/** @typedef {{key: string, label: string, message: string}} Fault A question that the page marks as wrong. */
/** @typedef {'form' | 'login' | 'captcha' | 'code' | 'closed' | 'none'} State */

/**
 * One look at one frame.
 * @typedef {object} Reading
 * @property {string} url
 * @property {State} state
 * @property {string} notice The site's words for a closed posting or a wall.
 * @property {{key: string, field: Field}[]} questions A key outlives a redraw and a reload of the same form.
 * @property {Unread[]} unread
 * @property {Control | null} forward The button that submits or continues the form.
 * @property {boolean} has_more The page counts its steps, and this is not the last.
 * @property {string} action
 * @property {Fault[]} faults
 * @property {string[]} errors Every complaint on show, the faults included.
 * @property {string[]} failures New text that is styled as an error, given a baseline.
 * @property {string[]} successes New text that is styled as a success, given a baseline.
 * @property {Control | null} confirm The yes of a box that asks only whether to go on, given a baseline.
 * @property {Observation | null} observation Given when the reading is asked for with a baseline.
 * @property {string} text
 * @property {string} email The address that a page with no form says to apply to.
 * @property {boolean} captcha
 * @property {boolean} busy An upload or a parser is at work.
 * @property {boolean} sure The form is the application, and not something beside a link to it.
 * @property {Control[]} ways What may lead to the form, best first.
 * @property {boolean} cookies
 * @property {boolean} scripted
 * @property {boolean} loading
 */

/**
 * The page just before a press. Keep it outside the page, which the press may replace.
 * @typedef {{document: string, url: string, lines: string[], pieces: string[], values: Record<string, Value>}} Baseline
 */

/**
 * What has become of the page since a baseline.
 * @typedef {object} Observation
 * @property {boolean} moved The address is another.
 * @property {boolean} reloaded The document is another.
 * @property {'kept' | 'reset' | 'other' | 'review' | 'gone'} form The same questions with their answers, the same
 *   emptied, other questions, the answers shown back over a button that sends them, or none of these.
 * @property {string[]} alerts New words in alerts, live regions and dialogs, even those that have gone again.
 * @property {string[]} new_text
 */

/**
 * What one question must hold, made by `appliedin.browser.protocol.answer_for`. A null value empties it.
 * @typedef {object} Answer
 * @property {string} key
 * @property {string} label
 * @property {string} kind
 * @property {Value} value
 * @property {FileRef | null} file
 * @property {boolean} uploaded This file was given to the question before the page last loaded.
 * @property {boolean} posts_back The page may post its form in answer.
 * @property {Phone | null} phone
 */

/** @typedef {{code: string, national: string, groups: string[], region: string}} Phone As phonenumbers splits it. */

/**
 * `unproven`: with the network cut, the widget could not show whether it takes the answer.
 * `reloading`: the answer made the page load again, and those after it were not tried.
 * @typedef {{key: string, status: 'filled' | 'unproven' | 'reloading' | 'failed', problem: string}} FillResult
 */

/** @typedef {{key: string, problem: string}} Difference */

export {};
