"""The computer opponent."""

from triptych.duel.bot.player import Bot, choose

__all__ = ["Bot", "choose"]
