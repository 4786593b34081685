// File inputs, drop zones, and uploaders that take the file only when a second button is pressed.
import { inputBehind, tap } from '../driver/synthetic.js';
import { liveText } from '../page/text.js';
import { isSeen, isShown, selectAll } from '../page/tree.js';
import { MAX_TIMER_MS, breath, countFrames, quiet, until } from '../page/waiting.js';
import { labelsFor } from '../read/controls.js';
import { known } from '../read/memory.js';
import { read } from '../read/read.js';
import { uploadButton, uploads } from '../read/uploads.js';
import { valueOf } from '../read/values.js';
import { FillProblem, assign, hands, leaving, removeButtons, reread } from './hands.js';

const TAKE_FILE_MS = 2000;
const TAKE_FILE_FRAMES = 36;
const STORE_FILE_MS = 8000;

/** @param {Question} question */
async function detach(question) {
  (question.vanished ?? question).sent = question.sent = '';
  for (const button of removeButtons(question.box)) if (button.isConnected) tap(button);
  if (question.el.files?.length) assign(question.el, '');
  await quiet(30, 500);
  reread(question);
}

// The Upload button that the file still waits for.
/** @param {Question | undefined} question */
function pendingButton(question) {
  const button = question && !question.learnt.pressedUpload && uploadButton(question);
  return button && !button.matches(':disabled') ? button : null;
}

// Some uploaders draw their Upload button a moment after the file is chosen, together with its name.
/** @param {Question} question @param {string} name */
async function pressUpload(question, name) {
  const { el, box } = question;
  await until(() => (el.isConnected && el.files?.length) || !box || liveText(box).includes(name), MAX_TIMER_MS);
  await quiet(20, 300);
  read();
  const button = pendingButton(known.get(question.key));
  if (!button) return;
  leaving.allowed = question.learnt.pressedUpload = true;
  await hands.click(button);
  await breath();
}

// A script may take the file from an input that is out of sight some frames later, and show it only then.
// If it adds an empty hidden input, that is for the server's name for the file, and the form must wait for it.
/** @param {Question} question */
function watchUploader({ el, box }) {
  if (!box || (isSeen(el) && el.offsetWidth > 20)) return null;
  const slots = () => selectAll(box, 'input[type=hidden][name]');
  const [text, old] = [liveText(box), slots()];
  return {
    hasReacted: () => !box.isConnected || liveText(box) !== text,
    isStored: () => Boolean(el.files?.length) || slots().every((slot) => slot.value || old.includes(slot)),
  };
}

/** @type {Filler} */
export async function fillUpload(question, { value, file }, offline) {
  if (
    file &&
    !offline &&
    question.learnt.uploaded === file.sha256 &&
    valueOf(question) === file.name &&
    pendingButton(question)
  ) {
    await pressUpload(question, file.name);
    return true;
  }
  if (valueOf(question)) await detach(question);
  const left = valueOf(question);
  // An uploader that takes several files would send the old one beside the new.
  if (left && (!value || question.el.multiple)) throw new FillProblem(`holds ${left}, which cannot be removed`);
  if (!value) return true;
  if (!file) throw new FillProblem('has no file to upload');
  if (question.vanished) throw new FillProblem('has no place for a file any more');
  const remembered = uploads.get(question.el) ?? question;
  remembered.sent = question.sent = file.name;
  // Some uploaders listen to their input only once its label has been clicked.
  const label = question.el.type === 'file' && labelsFor(question.el).find(isShown);
  const uploader = offline ? null : watchUploader(question);
  await hands.attach((label && !label.contains(question.el) && inputBehind(label)) || question.el, file);
  question.learnt.uploaded = file.sha256;
  question.learnt.pressedUpload = false;
  if (leaving.tried || offline) return true;
  const frames = countFrames();
  // The browser itself sends what a named input keeps.
  const isLeftAlone = () =>
    Boolean(question.el.name && question.el.form && question.el.files?.length) && frames() > TAKE_FILE_FRAMES;
  if (uploader) await until(() => leaving.tried || uploader.hasReacted() || isLeftAlone(), TAKE_FILE_MS);
  if (leaving.tried) return true;
  await pressUpload(question, file.name);
  if (uploader) await until(() => leaving.tried || uploader.isStored(), STORE_FILE_MS);
  return true;
}

// A file of the same name may be an older one, so only an upload that was watched counts.
/** @param {Question} question @param {Answer} answer */
export function holdsFile(question, { value, file, uploaded }) {
  if (!value || !file) return !value && !valueOf(question);
  // The page has loaded again since, and may show the name.
  if (uploaded && !question.learnt.uploaded) question.sent = file.name;
  if (question.learnt.uploaded && pendingButton(question)) return false;
  return (uploaded || question.learnt.uploaded === file.sha256) && valueOf(question) === file.name;
}
