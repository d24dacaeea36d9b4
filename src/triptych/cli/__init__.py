"""The `triptych` command."""

import os
import sys
from typing import NoReturn

import typer

from triptych.cli.commands import app
from triptych.cli.output import complain
from triptych.core.errors import BadValue, TriptychError

_WRONG_USAGE = 2


def main() -> NoReturn:
    """Every error is one line on standard error."""
    try:
        status = app(prog_name="triptych", standalone_mode=False)
        sys.stdout.flush()
    except typer.TyperException as error:
        _fail(error.format_message(), error.exit_code)
    except TriptychError as error:
        _fail(str(error), _WRONG_USAGE if isinstance(error, BadValue) else 1)
    except BrokenPipeError:  # the reader has gone, as `head` does; Python would flush again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except OSError as error:
        _fail(str(error), 1)
    sys.exit(status if isinstance(status, int) else 0)


def _fail(message: str, status: int) -> NoReturn:
    complain(message)
    sys.exit(status)
