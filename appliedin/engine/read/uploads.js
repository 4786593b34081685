// File questions. Many pages empty or remove the input once it has a file, and show only the name.
import { BUTTON, CONTROL } from '../page/selectors.js';
import { isErrorText, nameOf, piecesIn, textIn } from '../page/text.js';
import {
  attr,
  between,
  endOf,
  holds,
  isSeen,
  isShown,
  lineage,
  nearest,
  page,
  parentOf,
  startOf,
  within,
} from '../page/tree.js';
import { WORDS } from '../words.js';
import { submitsForm } from './buttons.js';
import { firstOf } from './groups.js';
import { isUploadWording } from './labels.js';
import { isUsable } from './traps.js';
import { FILE_NAME } from './values.js';

export const uploads = new Map();

/** @param {Question[]} questions */
export function rememberUploads(questions) {
  for (const question of questions.filter((one) => one.widget === 'file' && !one.vanished)) {
    for (const [el, known] of uploads) {
      if (
        el !== question.el &&
        (!el.isConnected || !isUsable(el, 'file')) &&
        known.caption.text === question.caption.text
      ) {
        question.sent ??= known.sent;
        uploads.delete(el);
      }
    }
    question.sent ??= uploads.get(question.el)?.sent;
    question.home = lineage(question.el, question.box ?? parentOf(question.el));
    uploads.set(question.el, question);
  }
}

// An uploader that empties its input has to take `required` off it.
/** @param {Question} question */
export const wasRequired = ({ el }) => Boolean(uploads.get(el)?.sent && uploads.get(el).required);

// A label that is also the button often gives way to the file's name. The question is still the same one.
/** @param {Question} question @returns {Caption | null} */
export function captionBeforeUpload({ el }) {
  const known = uploads.get(el);
  const label = known?.sent && known.caption.el;
  if (!label) return null;
  /** @param {string} text */
  const isName = (text) => text.includes(known.sent) || isShortened(text, known.sent);
  const now = label.isConnected && isShown(label) ? textIn(label) : '';
  const hasGivenWay = now
    ? isName(now) || (isUploadWording(now) && !now.includes(known.caption.text))
    : piecesIn(known.home.at(-1)).some(({ text }) => isName(text) || WORDS.working.test(text));
  const isStillThere = piecesIn(label).some(({ text }) => text.includes(known.caption.text) && !isName(text));
  return hasGivenWay && !isStillThere ? { ...known.caption, pieces: [] } : null;
}

/** @param {Question} known */
function homeOf(known) {
  const kept = known.home.find((node) => node.isConnected && node !== known.el && isShown(node));
  if (kept && textIn(known.home[known.home.length - 1]).includes(known.caption.text)) return kept;
  // The whole question was drawn again.
  const piece = known.sent && page.texts.find((one) => one.text.includes(known.sent ?? ''));
  return piece &&
    lineage(piece.el)
      .slice(0, 8)
      .some((node) => textIn(node).includes(known.caption.text) && !node.querySelector(CONTROL))
    ? piece.el
    : null;
}

// A review page names the file too, but does not ask for it.
/** @param {Question} question */
function isOnSamePage({ before, after }) {
  const neighbours = [before, after].filter(Boolean);
  return (
    !neighbours.length ||
    neighbours.some(
      ({ core, box }) => isShown(core) || (box && isShown(box) && box.querySelector(`${CONTROL}, button`)),
    )
  );
}

/** @param {Part[]} found */
export function vanishedUploads(found) {
  return [...uploads.values()]
    .filter((known) => !known.el.isConnected || !isUsable(known.el, 'file'))
    .flatMap((known) => {
      const home = isOnSamePage(known) && homeOf(known);
      if (
        !home ||
        within(known.home[known.home.length - 1], 'input[type=file]').some((input) => isUsable(input, 'file'))
      )
        return [];
      if (found.some(({ widget, el }) => widget === 'file' && holds(home, el))) return [];
      const anchor = piecesIn(home).at(-1)?.el ?? home;
      return [{ widget: 'file', el: anchor, members: [anchor], vanished: known, sent: known.sent }];
    });
}

/** @param {Question} question */
export function attachedName(question) {
  const files = [...(question.vanished ? [] : (question.el.files ?? []))].map((file) => file.name);
  const area = question.box ?? parentOf(question.el);
  const shown = area?.isConnected
    ? piecesIn(area).filter((piece) => !isErrorText(piece.el) && !question.caption.pieces.includes(piece))
    : [];
  /** @param {string} text */
  const isSent = (text) => question.sent && (text.includes(question.sent) || isShortened(text, question.sent));
  const listed = shown
    .map(({ text }) =>
      isSent(text)
        ? question.sent
        : question.box && !/\be\.g\b|example|such as/i.test(text) && FILE_NAME.exec(text)?.[1],
    )
    .filter(Boolean);
  // A page that adds to a list of files sends every one of them.
  const names = [...new Set(question.el.multiple || !files.length ? [...listed, ...files] : files)];
  return names.join(', ') || (question.sent && isAcknowledged(question, shown) ? question.sent : null);
}

// The page emptied the input, and names the file elsewhere or only says that it has one.
/** @param {Question} question @param {Piece[]} shown */
function isAcknowledged(question, shown) {
  if (question.box && within(question.box, '*').some((el) => isErrorText(el) && textIn(el))) return false;
  const isNamed = page.texts.some((piece) => piece.text.includes(question.sent ?? '') && !isErrorText(piece.el));
  return isNamed || shown.some(({ text }) => WORDS.attached.test(text));
}

/** @param {string} text @param {string} name */
function isShortened(text, name) {
  const [head, tail] = text.split(/\.\.\.|…/);
  return tail !== undefined && head.length >= 6 && name.startsWith(head) && name.endsWith(tail);
}

// The button that sends a chosen file, as opposed to the one that opens the chooser or the one that sends the form.
/** @param {Question} question */
export function uploadButton(question) {
  const { el, box, after } = question;
  if (el.type !== 'file' && !question.vanished) return null;
  const end = after ? firstOf(after) : endOf(parentOf(box ?? el));
  const near = between(page.elements, box ? startOf(box) : startOf(el), Math.max(end, box ? endOf(box) : 0), startOf);
  const buttons = near.filter(
    (one) => one.matches(BUTTON) && isShown(one) && (question.vanished || !holds(one, el)) && one !== question.face,
  );
  const named = buttons.filter((one) => WORDS.sendFile.test(nameOf(one)) && !nearest(one, 'label'));
  // Where the input is out of sight, the first such button is the one that stands for it.
  /** @param {El} one */
  const hasChooser = (one) =>
    (isSeen(el) && el.offsetWidth > 20 && !question.vanished) ||
    /\d/.test(nameOf(one)) ||
    (!question.vanished && Boolean(nearest(el, `${BUTTON}, label, [class*="button"]`, box))) ||
    near.some(
      (other) => other.matches(`${BUTTON}, label`) && startOf(other) < startOf(one) && isUploadWording(nameOf(other)),
    );
  /** @param {El} one */
  const isLastButton = (one) =>
    submitsForm(one) &&
    within(one.form ?? one, BUTTON)
      .filter(isShown)
      .at(-1) === one;
  return (
    named.find(
      (one) => hasChooser(one) && !isLastButton(one) && !(after?.widget === 'file' && !(box && holds(box, one))),
    ) ?? null
  );
}

// An uploader that only feeds a parser overwrites answers and attaches nothing.
/** @param {Question} question @param {Question[]} questions */
export function isParser(question, questions) {
  if (question.widget !== 'file' || question.required) return false;
  const words = `${question.caption.text} ${question.box ? textIn(question.box).slice(0, 400) : ''} ${attr(question.el, 'name')} ${question.el.id}`;
  if (!WORDS.parser.test(words) && !WORDS.shortcut.test(question.caption.text)) return false;
  const isOnlyUploader = !questions.some((other) => other !== question && other.widget === 'file');
  return (
    (WORDS.parser.test(question.caption.text) && !(isOnlyUploader && uploadButton(question))) ||
    questions.some((other) => other !== question && other.widget === 'file' && WORDS.resume.test(other.caption.text))
  );
}
