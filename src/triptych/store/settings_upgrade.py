"""Upgrades the key bindings of a version 1 settings file, which named every key by its character.

That version wrote every default into the file. A default that was left alone becomes today's
default, and a key that the player chose becomes the position that it has on their layout.
"""

from collections.abc import Mapping

from triptych.store.controls import CONTEXTS, LIVE_TOGETHER, Action
from triptych.store.key_layout import US_LAYOUT, KeyLayout

Keys = Mapping[tuple[str, str], tuple[str, ...]]  # by context and action

_ACTIONS = {(context, act.key): act for context, actions in CONTEXTS.items() for act in actions}


def upgraded_keys(written: Keys, layout: KeyLayout) -> Keys:
    """Return the bindings that must be rewritten, given those that the file has."""
    old = {name: written.get(name, _old_default(action)) for name, action in _ACTIONS.items()}
    staying = {name for name, keys in old.items() if keys != _old_default(_ACTIONS[name])}
    # A default cannot move onto a key that is staying, so it stays too, and may block another.
    while blocked := {
        name for name in old.keys() - staying if _blocked(name, staying, old, layout)
    }:
        staying |= blocked
    new = {
        name: _pinned(old[name], action, layout) if name in staying else action.keyboard
        for name, action in _ACTIONS.items()
    }
    return {
        name: keys
        for name, keys in new.items()
        if keys != written.get(name, _ACTIONS[name].keyboard)
    }


def _old_default(action: Action) -> tuple[str, ...]:
    return tuple(US_LAYOUT.typed.get(key, key) for key in action.keyboard)


def _blocked(
    name: tuple[str, str], staying: set[tuple[str, str]], old: Keys, layout: KeyLayout
) -> bool:
    """Whether today's default for that action would move onto a key that is staying."""
    contexts = name[0], LIVE_TOGETHER.get(name[0])
    taken = (key for other in staying if other[0] in contexts for key in old[other])
    before, after, others = (
        set(map(layout.position, keys)) for keys in (old[name], _ACTIONS[name].keyboard, taken)
    )
    return bool((after - before) & others)


def _pinned(keys: tuple[str, ...], action: Action, layout: KeyLayout) -> tuple[str, ...]:
    """Name the same physical keys. A character that this layout lacks is kept as it is."""
    return tuple(key if key in action.keyboard else layout.position(key) for key in keys)
