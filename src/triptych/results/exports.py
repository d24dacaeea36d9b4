"""The kinds of file that a result is exported as."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from triptych.results.csv_file import csv_bytes
from triptych.results.report import Report


def _workbook_bytes(report: Report) -> bytes:
    from triptych.results.workbook import workbook_bytes  # which loads XlsxWriter

    return workbook_bytes(report)


EXPORTS: Mapping[str, Callable[[Report], bytes]] = MappingProxyType(
    {".xlsx": _workbook_bytes, ".csv": csv_bytes}  # by the file's suffix
)
