"""The screens of a match with a stake."""
