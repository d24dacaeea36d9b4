"""Reads quizzes in JSON."""

from triptych.trivia.readers.json.quiz import read
from triptych.trivia.readers.json.records import recognises

__all__ = ["read", "recognises"]
