"""A bot that sees what a player sees and plays through key inputs."""

from triptych.stack.bot.player import BOT_HANDLING, Bot

__all__ = ["BOT_HANDLING", "Bot"]
