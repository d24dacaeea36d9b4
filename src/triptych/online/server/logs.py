"""The server's log: a JSON object a line."""

import json
import logging
from datetime import UTC, datetime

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
    """The libraries' warnings go there too."""
    handler.setFormatter(_JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    _LOGGER.setLevel(logging.INFO)


def note(event: str, **facts: object) -> None:
    _LOGGER.info(event, extra={"facts": facts})


def note_failure(event: str, **facts: object) -> None:
    """Within an `except`."""
    _LOGGER.exception(event, extra={"facts": facts})
