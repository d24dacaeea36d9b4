"""A bot that sees what a player sees and plays through key inputs.

`view` is what it sees. From that alone, `planner` chooses a place (`beam`, `judge`, `styles`,
`combo`) and the keys to it (`routes`). `pilot` presses them, at a pace.
"""

from triptych.stack.bot.pilot import BOT_HANDLING
from triptych.stack.bot.player import Bot, cpu_bot

__all__ = ["BOT_HANDLING", "Bot", "cpu_bot"]
