"""An Excel workbook's sheets as rows of named fields."""

import re
import warnings
import zipfile
from datetime import date
from typing import Any, BinaryIO

from appliedin.errors import BadInput
from appliedin.postings.inputs.columns import columns_of
from appliedin.postings.inputs.tables import HEADER_LINES, TableRow, is_remark, main_fields, table_row
from appliedin.textfile import MB

MAX_UNPACKED_BYTES = 40 * MB
MAX_CELLS = 2_000_000

_LINK_FORMULA = re.compile(r'=HYPERLINK\("([^"]+)"', re.IGNORECASE)


def sheets_of(file: BinaryIO, name: str) -> dict[str, list[TableRow]]:
    """By title. A sheet with no header that names its columns has no rows."""
    values, formulas = _loaded(file, name, data_only=True), _loaded(file, name, data_only=False)
    if sum(sheet.max_row * sheet.max_column for sheet in values.worksheets) > MAX_CELLS:
        raise BadInput(f"{name} is over the limit of {MAX_CELLS:,} cells. Save the sheet as CSV.")
    return {sheet.title: _rows(sheet, formulas[sheet.title], name) for sheet in values.worksheets}


def _loaded(file: BinaryIO, name: str, data_only: bool) -> Any:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(file) as archive:
            size = sum(each.file_size for each in archive.infolist())
        if size <= MAX_UNPACKED_BYTES:
            with warnings.catch_warnings(action="ignore"):
                return load_workbook(file, data_only=data_only, keep_links=False)
    except Exception:
        raise BadInput(f"{name} is not a whole .xlsx workbook. Save it again as .xlsx or CSV.") from None
    raise BadInput(f"{name} unpacks to over {MAX_UNPACKED_BYTES // MB} MB. Save the sheet as CSV.")


def _rows(sheet: Any, formulas: Any, name: str) -> list[TableRow]:
    grid = [
        [_text(value) for value in row] for row in sheet.iter_rows(min_row=1, min_col=1, values_only=True)
    ]
    for merged in sheet.merged_cells.ranges:
        # One employer over several roles.
        for below in grid[merged.min_row : merged.max_row]:
            below[merged.min_col - 1] = grid[merged.min_row - 1][merged.min_col - 1]
    known = [main_fields(tuple(row)) for row in grid[:HEADER_LINES]]
    if not any(known):
        return []
    top = known.index(max(known))
    names, found = tuple(grid[top]), []
    for number, cells in enumerate(grid[top + 1 :], top + 2):
        if tuple(cells) != names and not is_remark(cells):
            row = table_row(f"{name}, {sheet.title}, row {number}", names, cells)
            _take_link(row, formulas[number])
            found += [row] if row.fields else []
    return found


def _take_link(row: TableRow, linked: Any) -> None:
    """People put the address behind the word "link", or behind the job's title."""
    for wanted in ("url", "title"):
        for cell in (linked[at] for field, at in columns_of(row.names) if field == wanted):
            formula = _LINK_FORMULA.match(str(cell.value))
            address = formula[1] if formula else cell.hyperlink and cell.hyperlink.target
            if address and "://" not in row.fields.get("url", ""):
                row.fields["url"] = address


def _text(value: Any) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    return "" if value is None else str(value)
