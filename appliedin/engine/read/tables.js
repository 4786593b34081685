// Controls in a table, named by the headings of their column and their row.
import { CONTROL } from '../page/selectors.js';
import { caption, isAside, isMark, piecesIn, seenTextIn } from '../page/text.js';
import { holds, isShown, lineage, nearest, parentOf, within } from '../page/tree.js';

const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';
const ROW = 'tr, [role=row]';
const TABLE = 'table, [role=table], [role=grid]';
const MAX_CELL_DEPTH = 4;
const MAX_SHIFT = 16; // Pixels.

/** @param {El} el */
const hasControl = (el) => within(el, CONTROL).length > 0;
/** @param {El} cell */
const hasWords = (cell) => /\p{L}/u.test(seenTextIn(cell));
/** @param {El} row */
const cellsOf = (row) => /** @type {El[]} */ ([...row.children]).filter(isShown);
/** @param {El} cell */
const captionOfCell = (cell) => caption(piecesIn(cell).filter((piece) => !isAside(piece.el) || isMark(piece)));

// The cell that is drawn over this one, which spans and missing corner cells do not upset.
/** @param {El} row @param {El} cell */
function cellOver(row, cell) {
  const { left, width } = cell.getBoundingClientRect();
  return cellsOf(row).find((other) => {
    const box = other.getBoundingClientRect();
    return box.left <= left + width / 2 && left + width / 2 < box.right;
  });
}

/** @param {El} row */
const isHeadings = (row) => !hasControl(row) && cellsOf(row).filter((cell) => piecesIn(cell).length).length > 1;
/** @param {El} row */
const isBareRow = (row) => cellsOf(row).filter(hasControl).length > 1 && !hasWords(row);

// The cell round a control and the rows of its table, which may be a stack of plain elements laid out in columns.
/** @param {El} el @returns {{cell: El, rows: El[], isDrawn: boolean} | null} */
function tableAround(el) {
  const [cell, table] = [nearest(el, CELL), nearest(el, TABLE)];
  if (cell && table)
    return {
      cell,
      rows: within(table, ROW).filter((row) => isShown(row) && nearest(row, TABLE) === table),
      isDrawn: false,
    };
  const column = lineage(el)
    .slice(0, MAX_CELL_DEPTH)
    .find((node) =>
      [node.previousElementSibling, node.nextElementSibling].some((other) => other?.querySelector(CONTROL)),
    );
  const stack = column && parentOf(parentOf(column));
  return stack && !el.placeholder && !hasWords(column) ? { cell: column, rows: cellsOf(stack), isDrawn: true } : null;
}

// As on paper, a row of captions may follow each row of inputs. Then none comes before the first, and one ends the last.
/** @param {El[]} rows @param {number} at */
function hasCaptionsBelow(rows, at) {
  /** @type {(i: number, test: (row: El) => boolean) => boolean} */
  const is = (i, test) => i >= 0 && i < rows.length && test(rows[i]);
  let [first, last] = [at, at];
  while (is(first - 1, isHeadings) && is(first - 2, hasControl)) first -= 2;
  while (is(last + 1, isHeadings) && is(last + 2, isBareRow)) last += 2;
  return is(last + 1, isHeadings) && !rows.slice(0, first).some(isHeadings);
}

/**
 * Where a control stands in a grid: a row of bare controls under a row of headings. A table that only
 * puts each label beside its input is no grid.
 * @param {El} el
 * @returns {{row: El, column: Caption, side: Caption | null, number: number, isRepeated: boolean} | null}
 */
export function gridPlace(el) {
  const table = tableAround(el);
  if (!table || hasWords(table.cell)) return null;
  const { cell, rows, isDrawn } = table;
  const row = parentOf(cell);
  const cells = cellsOf(row);
  const [first, last] = [cells.findIndex(hasControl), cells.findLastIndex(hasControl)];
  if (first === last || cells.slice(first, last).some((one) => !hasControl(one) && hasWords(one))) return null;
  const at = rows.indexOf(row);
  /** @param {El | undefined} one */
  const isAlike = (one) =>
    one !== undefined && cellsOf(one).length === cells.length && cellsOf(one).filter(hasControl).length > 1;
  const isBelow = !isDrawn && el.type !== 'radio' && el.type !== 'checkbox' && hasCaptionsBelow(rows, at);
  const top = isBelow ? at + 1 : rows.slice(0, at).findLastIndex(isHeadings);
  const earlier = rows.slice(top + 1, at).filter(hasControl);
  if (top < 0 || !earlier.every(isAlike) || (isDrawn && !isLinedUp(cellsOf(rows[top]), cells))) return null;
  const heading = cellOver(rows[top], cell);
  if (!heading || !captionOfCell(heading).text) return null;
  const side = cells.slice(0, first).findLast(hasWords);
  return {
    row,
    column: captionOfCell(heading),
    side: side ? captionOfCell(side) : null,
    number: earlier.length + 1,
    isRepeated: earlier.length > 0 || isAlike(rows[at + 1]),
  };
}

// Whether each heading starts where its cell does, in a column of its own.
/** @param {El[]} headings @param {El[]} cells */
function isLinedUp(headings, cells) {
  const [above, below] = [headings, cells].map((row) => row.map((el) => el.getBoundingClientRect().left));
  return (
    above.length === below.length &&
    new Set(below).size === below.length &&
    above.every((left, i) => Math.abs(left - below[i]) < MAX_SHIFT)
  );
}

/**
 * "Employer, row 2", or "Monday: From" where the row has a heading too.
 * A star on a column asks for its first row only.
 * @param {Question} question
 * @returns {Caption | null}
 */
export function cellCaption({ el, before, after }) {
  const place = gridPlace(el);
  if (!place || ![before, after].some((other) => other && holds(place.row, other.el))) return null;
  const { column, side, number, isRepeated } = place;
  const [across, down] = [side?.text ?? '', column.text].map((text) => text.replace(/\s*:$/, ''));
  return {
    text: across ? `${across}: ${down}` : isRepeated ? `${down}, row ${number}` : column.text,
    pieces: [...column.pieces, ...(side?.pieces ?? [])],
    el: number === 1 ? column.el : null,
    marked: Boolean(side?.marked) || (column.marked && number === 1),
    apart: true,
  };
}
