"""The screens between fights, staged for `triptych screenshot`."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from triptych.ui.app import App

SHOTS: Mapping[str, Callable[["App"], object]] = {}
