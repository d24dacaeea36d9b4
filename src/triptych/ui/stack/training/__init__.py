"""Training: the play screen with a workbench beside it."""

from triptych.ui.stack.training.screen import TrainingScreen

__all__ = ["TrainingScreen"]
