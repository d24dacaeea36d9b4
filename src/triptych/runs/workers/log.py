"""The log of what workers print and die of."""

import logging
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path

LOG = logging.getLogger(__name__)
_LOG_BYTES = 1024 * 1024


def log_workers_in(folder: Path) -> None:
    """Send the log to a file in `folder`. Without this, it joins the process's own log."""
    handler = _LogFile(folder / "workers.log", "a", _LOG_BYTES, 1, "utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    LOG.addHandler(handler)


class _LogFile(RotatingFileHandler):
    """A log that makes its folder with its first line, and is never itself a failure."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            self.handleError(record)
        else:
            super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        print(record.getMessage(), file=sys.stderr)  # the disk will not take it
