"""The player's settings and bindings."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from triptych.core.errors import BadValue, quoted
from triptych.core.options import Option, Value
from triptych.stack.handling import Handling
from triptych.store import settings_file
from triptych.store.bindings import Bindings
from triptych.store.controls import CONTEXTS, DEVICES, Action, Device
from triptych.store.key_layout import US_LAYOUT, KeyLayout
from triptych.store.preferences import HANDLINGS, SECTIONS
from triptych.store.settings_file import Unusable, plain_name
from triptych.store.settings_upgrade import Keys, upgraded_keys

MAX_BINDINGS = 3  # to one action, on one device
_SECTION_OF = {option: section for section, options in SECTIONS.items() for option in options}
_BINDING_SECTIONS = {
    f"{context}_{device}": (context, device)
    for context, actions in CONTEXTS.items()
    for device in DEVICES
    if any(action.defaults(device) for action in actions)
}

NameControl = Callable[[Device, str], str | None]  # a control's proper name, or None if unknown


class Settings:
    """The player's options and key bindings, read from `settings.toml` and saved back to it."""

    def __init__(
        self,
        home: Path,
        tell: Callable[[str], None],
        name_control: NameControl,
        layout: KeyLayout = US_LAYOUT,
        *,
        load: bool = True,
    ) -> None:
        self.path = home / "settings.toml"
        self._tell, self._name_control, self._layout = tell, name_control, layout
        self._values = {option: option.default for option in _SECTION_OF}
        self._bindings = {
            (context, device): Bindings(actions, device, layout)
            for context, actions in CONTEXTS.items()
            for device in DEVICES
        }
        self._changes: dict[tuple[str, str], object] = {}
        self._told_unsaved = False
        if load:
            self._load()

    @classmethod
    def defaults(cls) -> "Settings":
        """Make default settings, for pictures that are nobody's own. They are never saved."""
        return cls(Path(), lambda _: None, lambda _, name: name, load=False)

    def __getitem__(self, option: Option) -> Value:
        return self._values[option]

    def __setitem__(self, option: Option, value: Value) -> None:
        value = self._values[option] = option.parse(value)
        self._changes[_SECTION_OF[option], option.key] = value

    @property
    def handling(self) -> Handling:
        return self.handling_of(0)

    def handling_of(self, seat: int) -> Handling:
        return Handling.from_values({option.key: self[option] for option in HANDLINGS[seat]})

    def controls(self, context: str, device: Device, action: str) -> tuple[str, ...]:
        """List what is bound to an action, by the names that signals carry."""
        return self._bindings[context, device].controls[action]

    def shown_controls(self, context: str, device: Device, action: str) -> tuple[str, ...]:
        """List an action's controls for key caps. A key bound by its letter is that letter.

        Answer D must not be shown as the Cyrillic letter on its key, which looks like a B.
        """
        return self._bindings[context, device].shown[action]

    def action(self, context: str, device: Device, control: str) -> str | None:
        """Find the action that a key or button is bound to, if any."""
        return self._bindings[context, device].actions.get(control)

    def bind(self, context: str, device: Device, action: str, controls: tuple[str, ...]) -> None:
        names = self._bindings[context, device].names_for(action, controls)
        self._set_names(context, device, action, names)

    def reset(self, context: str, device: Device, action: Action) -> None:
        """Give an action its default controls."""
        self._set_names(context, device, action.key, action.defaults(device))

    def use_layout(self, layout: KeyLayout) -> None:
        """Follow a change of keyboard layout, which moves the keys that are bound by character."""
        self._layout = layout
        for bindings in self._bindings.values():
            bindings.resolve(layout)

    def save(self) -> None:
        if not self._changes:
            return
        try:
            settings_file.write(self.path, self._changes, _template())
            self._changes.clear()
        except Unusable as error:
            if not self._told_unsaved:
                self._told_unsaved = True
                self._tell(
                    f"{self.path.name} was not changed: {error}. Changes last until you quit."
                )

    def _set_names(self, context: str, device: Device, action: str, names: tuple[str, ...]) -> None:
        bindings = self._bindings[context, device]
        bindings.named[action] = names
        bindings.resolve(self._layout)
        self._changes[f"{context}_{device}", action] = list(names)

    def _load(self) -> None:
        try:
            document = settings_file.read(self.path)
            if document is None:
                settings_file.write(self.path, {}, _template())
                return
        except Unusable as error:
            self._problem(f"{error}. Using the defaults")
            return
        if settings_file.is_newer(document):
            self._problem("it is from a newer Triptych, so it is read but never changed")
        keys: dict[tuple[str, str], tuple[str, ...]] = {}  # those that the file names
        for name, table in document.items():
            section = plain_name(name)
            if isinstance(table, dict) and section in SECTIONS:
                self._load_options(section, table)
            elif isinstance(table, dict) and section in _BINDING_SECTIONS:
                context, device = _BINDING_SECTIONS[section]
                chosen = self._read_bindings(section, table)
                self._bindings[context, device].named.update(chosen)
                if device == "keyboard":
                    keys |= {(context, action): names for action, names in chosen.items()}
            elif section != "version":
                sections = ", ".join((*SECTIONS, *_BINDING_SECTIONS))
                self._problem(f"{quoted(name)} is not a [section]; choose from {sections}")
        self._upgrade(settings_file.version_of(document), keys)
        for section, place in _BINDING_SECTIONS.items():
            for control, winner, loser in self._bindings[place].resolve(self._layout):
                self._problem(f"[{section}] {control!r} is bound to {winner}, so not to {loser}")

    def _upgrade(self, version: float | None, keys: Keys) -> None:
        """Bring a version 1 file up to date. One that states no version is read as that."""
        if version is not None and version >= settings_file.VERSION:
            return
        for (context, action), names in upgraded_keys(keys, self._layout).items():
            self._set_names(context, "keyboard", action, names)
        if self._changes or version is not None:
            self._changes["", "version"] = settings_file.VERSION
            self.save()

    def _load_options(self, section: str, table: Mapping[str, Any]) -> None:
        options = {option.key: option for option in SECTIONS[section]}
        for key, given in table.items():
            if (option := options.get(plain_name(key))) is None:
                self._problem(f"[{section}] has no {quoted(key)}; choose from {', '.join(options)}")
                continue
            try:
                self._values[option] = option.parse(given)
            except BadValue as error:
                self._problem(f"[{section}] {error}. Using {json.dumps(option.default)}")

    def _read_bindings(self, section: str, table: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        context, device = _BINDING_SECTIONS[section]
        actions = {action.key: action for action in CONTEXTS[context]}
        chosen: dict[str, tuple[str, ...]] = {}
        for key, given in table.items():
            if (action := actions.get(plain_name(key))) is None:
                self._problem(f"[{section}] has no {quoted(key)}; choose from {', '.join(actions)}")
                continue
            try:
                chosen[action.key] = self._parse_controls(action, device, given)
            except BadValue as error:
                self._problem(f"[{section}] {error}. Using {json.dumps(action.defaults(device))}")
        return chosen

    def _parse_controls(self, action: Action, device: Device, given: object) -> tuple[str, ...]:
        names = given if isinstance(given, list) else [given]
        if len(names) > MAX_BINDINGS:
            raise BadValue(f"{action.key} can have at most {MAX_BINDINGS} bindings")
        controls = []
        for name in names:
            control = self._name_control(device, str(name)) if type(name) in (str, int) else None
            if control is None:
                raise BadValue(f"{action.key} cannot be {quoted(name)}, which no {device} has")
            controls.append(control)
        return tuple(dict.fromkeys(controls))

    def _problem(self, text: str) -> None:
        self._tell(f"{self.path.name}: {text}.")


def _template() -> str:
    lines = [
        "# Triptych's settings. Edit them here or in the arcade. A tick is 1/60 of a second.",
        f"version = {settings_file.VERSION}",
    ]
    for section, options in SECTIONS.items():
        lines += ["", f"[{section}]"]
        for option in options:
            lines.append(f"# {option.help} ({option.choices_text()})")
            lines.append(f"{option.key} = {json.dumps(option.default)}")
    lines += [
        "",
        '# "KeyZ" is a position: where a US keyboard has Z, whatever yours has there.',
        '# "z" is a character: whichever key types it.',
    ]
    for section, (context, device) in _BINDING_SECTIONS.items():
        lines += ["", f"[{section}]"]
        lines += [f"{act.key} = {json.dumps(act.defaults(device))}" for act in CONTEXTS[context]]
    return "\n".join(lines) + "\n"
