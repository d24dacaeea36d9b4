"""Write the TypeScript types of what the pages send and receive, from the msgspec structs.

`dev.py check` runs this, so they are never stale and are not committed. The structs and unions of
`triptych.party.views`, say, go to `static/types/party/views.d.ts`.
"""

import importlib
import json
import pkgutil
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType, UnionType
from typing import get_args

import msgspec
from msgspec import inspect

FOLDER = Path(__file__).parent / "src/triptych/web/static/types"
PACKAGES = ("triptych.online.wire", "triptych.party", "triptych.results", "triptych.web")

Record = inspect.StructType | inspect.DataclassType | inspect.NamedTupleType | inspect.TypedDictType


class Declarations:
    """The types that have been met, by the module that defines them."""

    def __init__(self) -> None:
        self.modules: defaultdict[str, dict[str, str]] = defaultdict(dict)

    def add_module(self, module: ModuleType) -> None:
        """Declare a module's structs, and its unions of structs."""
        for name, value in vars(module).items():
            if _is_struct(value) and value.__module__ == module.__name__:
                self.spell(inspect.type_info(value))
            elif isinstance(value, UnionType) and all(map(_is_struct, get_args(value))):
                members = inspect.multi_type_info(get_args(value))
                self.modules[module.__name__][name] = " | ".join(map(self.spell, members))

    def spell(self, kind: inspect.Type) -> str:
        """Return a type as TypeScript writes it, declaring whatever it refers to."""
        match kind:
            case inspect.Metadata():
                return self.spell(kind.type)
            case inspect.NoneType():
                return "null"
            case inspect.BoolType():
                return "boolean"
            case inspect.IntType() | inspect.FloatType():
                return "number"
            case inspect.StrType() | inspect.BytesType() | inspect.DateTimeType():
                return "string"
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.EnumType():
                return " | ".join(json.dumps(member.value) for member in kind.cls)
            case inspect.UnionType():
                return " | ".join(map(self.spell, kind.types))
            case inspect.CollectionType():
                return f"Array<{self.spell(kind.item_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(self.spell, kind.item_types))}]"
            case inspect.DictType():
                return f"Record<string, {self.spell(kind.value_type)}>"
        return self._refer_to(kind) if isinstance(kind, Record) else "unknown"

    def write(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        for module, types in self.modules.items():
            path = folder / _file_of(module)
            path.parent.mkdir(parents=True, exist_ok=True)
            text = "".join(f"export type {name} = {body};\n" for name, body in types.items())
            path.write_text(text, "utf-8")

    def _refer_to(self, record: Record) -> str:
        module, name = record.cls.__module__, record.cls.__name__
        if name not in self.modules[module]:
            self.modules[module][name] = ""  # so that a type can refer to itself
            self.modules[module][name] = self._body(record)
        return f'import("types/{_file_of(module)}").{name}'

    def _body(self, record: Record) -> str:
        struct = record if isinstance(record, inspect.StructType) else None
        sparse = struct and struct.cls.__struct_config__.omit_defaults
        fields = [
            (field.encode_name, "?" * bool(sparse and not field.required), self.spell(field.type))
            for field in record.fields
        ]
        if struct and struct.tag_field:
            fields.insert(0, (struct.tag_field, "", json.dumps(struct.tag)))
        if isinstance(record, inspect.NamedTupleType) or (struct and struct.array_like):
            return f"[{', '.join(kind for _, _, kind in fields)}]"
        lines = (f"  {json.dumps(name)}{mark}: {kind};\n" for name, mark, kind in fields)
        return f"{{\n{''.join(lines)}}}"


def _is_struct(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, msgspec.Struct)


def _file_of(module: str) -> str:
    return module.removeprefix("triptych.").replace(".", "/") + ".d.ts"


def _modules_in(name: str) -> Iterator[ModuleType]:
    yield (package := importlib.import_module(name))
    for found in pkgutil.walk_packages(package.__path__, f"{name}."):
        yield importlib.import_module(found.name)


if __name__ == "__main__":
    declarations = Declarations()
    for package in PACKAGES:
        for module in _modules_in(package):
            declarations.add_module(module)
    declarations.write(FOLDER)
