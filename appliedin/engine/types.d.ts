// The engine's inner types, and contract.js's under their own names, for every module to use unimported.
type Answer = import('./contract.js').Answer;
type Baseline = import('./contract.js').Baseline;
type Control = import('./contract.js').Control;
type Difference = import('./contract.js').Difference;
type Driver = import('./contract.js').Driver;
type Field = import('./contract.js').Field;
type FillResult = import('./contract.js').FillResult;
type Observation = import('./contract.js').Observation;
type Phone = import('./contract.js').Phone;
type Phrases = import('./contract.js').Phrases;
type Reading = import('./contract.js').Reading;
type State = import('./contract.js').State;
type Unread = import('./contract.js').Unread;
type Value = import('./contract.js').Value;

/**
 * Any element of the page. The rules tell controls apart by `localName` and `type` rather than by class,
 * so the members of inputs, selects, options and links are gathered here. On other elements they are undefined.
 */
interface El extends HTMLElement {
  autocomplete: string;
  cellIndex: number;
  cells: HTMLCollectionOf<El>;
  checked: boolean;
  readonly children: HTMLCollectionOf<El>;
  contentDocument: Document | null;
  control: El | null;
  disabled: boolean;
  elements: HTMLCollectionOf<El>;
  files: FileList | null;
  form: El | null;
  hostname: string;
  href: string;
  htmlFor: string;
  indeterminate: boolean;
  index: number;
  labels: NodeListOf<El>;
  length: number;
  list: El | null;
  max: string;
  maxLength: number;
  method: string;
  multiple: boolean;
  name: string;
  readonly nextElementSibling: El | null;
  noValidate: boolean;
  open: boolean;
  options: HTMLCollectionOf<El>;
  readonly parentElement: El | null;
  pathname: string;
  placeholder: string;
  readonly previousElementSibling: El | null;
  readOnly: boolean;
  required: boolean;
  rows: HTMLCollectionOf<El>;
  search: string;
  selected: boolean;
  selectedIndex: number;
  selectedOptions: HTMLCollectionOf<El>;
  src: string;
  text: string;
  type: string;
  validationMessage: string;
  value: string;
  close(): void;
  closest(selector: string): El | null;
  querySelector(selector: string): El | null;
  querySelectorAll(selector: string): NodeListOf<El>;
  getRootNode(): Document | ShadowRoot;
  assignedNodes(): Node[];
  select(): void;
}

interface Array<T> {
  filter(predicate: BooleanConstructor): Exclude<T, null | undefined | false | '' | 0>[];
  find(predicate: BooleanConstructor): Exclude<T, null | undefined | false | '' | 0> | undefined;
}

/** A visible text node. `at` is its place in the survey, and `line` numbers its block. */
type Piece = { el: El; node: Node; raw: string; text: string; at: number; line: number; rect?: DOMRect };
type PageLine = { line: Piece[]; el: El; text: string };
type SurveyNode = { at: number; end: number; hidden: boolean; gone: boolean; aside?: boolean; option?: Caption };

interface Survey {
  nodes: Map<Element, SurveyNode>;
  elements: El[];
  texts: Piece[];
  roots: (Document | ShadowRoot)[];
  count: number;
  line: number;
  unfold: Set<Element>;
  /** Where widgets show their own state. */
  faces: Set<El>;
  /** Captions with no widget that the engine can work. */
  orphans: { line: Piece[]; area: El }[];
  /** Controls with no words to ask them by. */
  strays?: Question[];
  labels?: Map<string, El[]>;
  dressings?: Set<El>;
}

/** A question's wording. */
interface Caption {
  text: string;
  pieces: Piece[];
  el: El | null;
  /** It carried a required mark. */
  marked: boolean;
  /** The markup or its place leaves no doubt that it is the label. */
  sure?: boolean;
  /** It stands outside the question's box. */
  loose?: boolean;
  /** Other questions' words may lie between it and its control, or it comes after the control. */
  apart?: boolean;
  /** It was made from the control's name. */
  guessed?: boolean;
  /** A lone box's own words, where the caption is the text above it. */
  reply?: string;
}

/** One control or several that make a question, before its wording is known. */
interface Part {
  widget: string;
  el: El;
  members: El[];
  /** What a person sees, where `el` is out of sight. */
  face?: El;
  /** The select that holds the value, where `el` is its dressing. */
  backing?: El;
  dial?: El;
  parts?: Record<string, El>;
  sides?: { yes: Piece; no: Piece };
  isPrefix?: boolean;
  /** Nothing but its place says that it is a widget. */
  improvised?: boolean;
  /** An uploader whose input has left the page, as it was last seen. */
  vanished?: Question;
  /** The name of the file that it was given. */
  sent?: string;
}

interface Question extends Part {
  key: string;
  core: El;
  /** The largest element that holds it and no other question. */
  box: El | null;
  before: Question | null;
  after: Question | null;
  caption: Caption;
  required: boolean;
  options: string[];
  help: string;
  section: string;
  group?: string;
  row?: number;
  field: Field;
  learnt: Learnt;
  home: El[];
  drawnBefore?: Set<El>;
  wordsBefore?: Set<El>;
}

/** What opening a list showed. `paths` has the branches that lead to each leaf of a tree. */
interface Listing {
  options: string[];
  paths: Map<string, string[]>;
  several: boolean;
  fetched: boolean;
  calendar: boolean;
  /** The page's script never took it over, so nothing was learnt. */
  dead: boolean;
}

/** What working a widget has shown. */
interface Learnt {
  picked: string[];
  opens?: 'list' | 'calendar' | 'nothing';
  listing?: Listing;
  doubted?: boolean;
  shape?: string;
  rendering?: string;
  chosenLook?: string;
  uploaded?: string;
  pressedUpload?: boolean;
  postsBack?: boolean;
}

interface Form {
  owner: El;
  root: El;
  questions: Question[];
  buttons: string[];
  password: boolean;
  sideline: boolean;
  decoy: boolean;
  strong: boolean;
  score: number;
}
type FormDraft = Pick<Form, 'owner' | 'root' | 'questions' | 'buttons'>;

type View = {
  dialogs: El[];
  buttons: El[];
  form: Form | null;
  forward: El | null;
  lines: PageLine[];
  code: Question[];
};
type DateParts = Record<string, string>;
/** `month` counts from January of the year 0. */
type Calendar = { area: El; days: El[]; month: number };
/** Resolves false where, with the network cut, the widget could not show whether it takes the answer. */
type Filler = (question: Question, answer: Answer, offline: boolean) => Promise<boolean>;
