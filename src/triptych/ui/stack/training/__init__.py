"""Training: the play screen with a workbench beside it."""
