"""The server's log: a JSON object a line."""

import json
import logging
import sys
from datetime import UTC, datetime

from triptych.online.server.database_errors import DatabaseTrouble

_LOGGER = logging.getLogger("triptych.server")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def log_to(handler: logging.Handler) -> None:
    """Send the server's log, and the libraries' warnings, to a handler."""
    handler.setFormatter(_JsonLines())
    # Uvicorn logs a client's bad UTF-8 as a failure of the server's.
    handler.addFilter(lambda record: not record.getMessage().startswith("Invalid UTF-8"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    _LOGGER.setLevel(logging.INFO)


def note(event: str, level: int = logging.INFO, /, **facts: object) -> None:
    """Log an event, with facts about it."""
    _LOGGER.log(level, event, extra={"facts": facts})


def note_failure(event: str, **facts: object) -> None:
    """Log the exception that is being handled, with its traceback.

    A failing database fails everything alike, so that is logged once, by the check of health.
    """
    if not isinstance(sys.exception(), DatabaseTrouble):
        _LOGGER.exception(event, extra={"facts": facts})
