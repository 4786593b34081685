// Whether the form can go without an answer, from attributes and from the marks that a person sees.
import { CONTROL, GROUP } from '../page/selectors.js';
import { captionIn, captionOf, isAside, isMark, piecesIn, textIn } from '../page/text.js';
import { attr, classOf, holds, isShown, lineage, nearest, within } from '../page/tree.js';
import { WORDS } from '../words.js';
import { CHOICES, inputOf } from './groups.js';
import { hinted } from './hints.js';
import { groupCaption, isUploadWording } from './labels.js';

const MAX_GROUPED = 3; // A larger group is a whole section.
const MAX_UNDER_LABEL = 6; // The parts of an address.
const REQUIRED_CLASS = /(?:^|[\s_-])(?:required|req|mandatory|asterisk)(?:$|[\s_-])|[a-z]Required|\[required[,\]]/;
const NOT_REQUIRED_CLASS = /(?:not?|non|un)[_-]?required|required[_-]?(?:false|no)\b|ng-(?:in)?valid-required/i;

/** @param {El} el */
const saysRequired = (el) =>
  (el.hasAttribute('required') && attr(el, 'required') !== 'false') ||
  attr(el, 'aria-required') === 'true' ||
  [...el.attributes].some(isValidatorRule);

// Each validation script has its own attribute: data-rule-required="true", data-validation="required email".
/** @param {Attr} attribute */
const isValidatorRule = ({ name, value }) =>
  (/^data-(?:[a-z]+-)?required$/.test(name) &&
    (/^(?:true|1|required|yes)$/.test(value) || name === 'data-val-required')) ||
  (/^data-(?:validat\w+|rules?)$/.test(name) && /(?:^|[\s|,])required(?:$|[\s|,])/.test(value));

/** @param {El} el */
const hasRequiredClass = (el) => REQUIRED_CLASS.test(classOf(el)) && !NOT_REQUIRED_CLASS.test(classOf(el));

/** @param {El} el */
function drawsStar(el) {
  return ['::after', '::before'].some((part) =>
    WORDS.mark.test(
      getComputedStyle(el, part)
        .content.replace(/ \/ .*/, '')
        .replace(/["']/g, '')
        .trim(),
    ),
  );
}

/** @param {El} el */
const picturesStar = (el) => el.localName === 'img' && ['alt', 'title'].some((name) => WORDS.mark.test(attr(el, name)));

/** @param {Question} question */
function isStyledRequired({ caption: found, el: control }) {
  if (!found.el) return false;
  const { length } = piecesIn(found.el);
  const wrappers = lineage(found.el)
    .slice(1, 3)
    .filter((el) => !holds(el, control) && piecesIn(el).length === length);
  if (wrappers.some(drawsStar)) return true;
  const parts = [
    found.el,
    ...within(found.el, '*').filter((el) => isShown(el) && !el.matches(CONTROL) && !isAside(el)),
  ];
  // Some pages wrap every label's words in an element named for the mark that may follow them.
  /** @param {El} el */
  const isSign = (el) => el === found.el || !/\p{L}{2}/u.test(textIn(el));
  return parts.slice(0, 12).some((el) => drawsStar(el) || picturesStar(el) || (hasRequiredClass(el) && isSign(el)));
}

// The caption over a question and its neighbours: a legend, or a label that opens the element round them.
/** @param {Question} question @returns {[El, Caption | null] | []} */
function sharedHeading({ core, box }) {
  const group = nearest(core, GROUP);
  const wrapper = lineage(box ?? core)
    .slice(1, 4)
    .find((node) => !node.matches('form, body') && node.firstElementChild?.localName === 'label');
  const label = /** @type {El | undefined} */ (wrapper?.firstElementChild);
  const isOverAll =
    wrapper &&
    label &&
    !label.querySelector(CONTROL) &&
    within(wrapper, 'label').length > within(wrapper, CONTROL).length;
  return isOverAll ? [wrapper, captionIn(label)] : group ? [group, groupCaption(group)] : [];
}

// A starred group whose inputs carry no stars of their own, such as Name over First and Last.
/** @param {Question} question */
function inheritsMark(question) {
  const [group, heading] = sharedHeading(question);
  if (
    !group ||
    !heading?.marked ||
    within(group, CONTROL).length > (group.matches(GROUP) ? MAX_GROUPED : MAX_UNDER_LABEL) ||
    (question.before && CHOICES.includes(question.before.widget) && holds(group, question.before.el))
  )
    return false;
  return (
    piecesIn(group).filter((piece) => piece.text.length === 1 && isMark(piece)).length <= 1 &&
    !within(group, CONTROL).some(saysRequired) &&
    !WORDS.ifAny.test(question.caption.text)
  );
}

// An uploader may be named by its heading, and carry its star on "Upload a file".
/** @param {Question} question */
const hasMarkedInstruction = ({ widget, box }) =>
  widget === 'file' &&
  box &&
  within(box, 'label')
    .map(captionIn)
    .some((found) => found.marked && isUploadWording(found.text));

// A dropdown's required twin goes once it has a value, and the question is no less required for that.
const twinned = new WeakSet();

/** @param {Question} question */
export function isRequired(question) {
  const { box, core, el, members, caption: found } = question;
  const wrappers = box ? lineage(core, box) : [];
  const twins = box
    ? within(box, 'input, select').filter(
        (input) =>
          input.type !== 'hidden' &&
          (isShown(input) || question.widget !== 'text') &&
          !CHOICES.includes(question.widget),
      )
    : [];
  const controls = [...(question.dial ? [el] : members), ...members.map(inputOf), question.backing].flatMap(
    (one) => one ?? [],
  );
  if (twins.some((input) => !members.includes(input) && saysRequired(input))) twinned.add(el);
  if (el.matches(hinted('required'))) return true;
  if (twinned.has(el) || [...controls, ...wrappers].some(saysRequired)) return true;
  if (found.marked || hasMarkedInstruction(question) || (box && within(box, hinted('mark')).length)) return true;
  if (attr(el, 'aria-required') === 'false') return false;
  if (isStyledRequired(question)) return true;
  const spoken =
    [attr(el, 'placeholder'), attr(el, 'aria-label')].some((text) => captionOf(text).marked) ||
    /\bRequired$/.test(attr(el, 'aria-label'));
  return spoken || [el, ...wrappers].some(hasRequiredClass) || inheritsMark(question);
}
