"""Writes the generated code: the gRPC stubs, and the browser protocol's TypeScript types.

With --check it writes nothing, and fails if what is committed is stale.
"""

import inspect
import os
import subprocess
import sys
import tempfile
from enum import StrEnum
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect as types

from peleja.engine.deck import MAX_SEATS, MIN_SEATS
from peleja.engine.solo import MAX_FAILURES
from peleja.wire import coach, commands, desafio, events, frames, message, options, timeline, views
from peleja.wire.challenge import view as challenge
from peleja.wire.challenge.ids import CHALLENGE_DAYS
from peleja.wire.cordel import view as cordel
from peleja.wire.festival import MAX_ETAPAS
from peleja.wire.presets import road
from peleja.wire.results import view as results

ROOT = Path(__file__).resolve().parent.parent
TYPESCRIPT = Path("web/src/shared/protocol.gen.ts")
ROAD = Path("web/src/shared/road.gen.ts")
UNIONS = {"Command": commands.Command, "Frame": frames.Frame, "Event": events.Event}
CORDEL_ROOTS = [cordel.CordelAnswer, cordel.DeviceLink, cordel.LinkOffer]
OTHER_ROOTS = [
    *CORDEL_ROOTS,
    challenge.ChallengeView,
    challenge.Joining,
    results.FestivalResults,
    coach.Review,
    timeline.Timeline,
    timeline.RecordFault,
    views.RoomStatus,
]
NUMBERS = {
    "PROTOCOL": message.PROTOCOL,
    "PAST_DAYS": desafio.PAST_DAYS,
    "CHALLENGE_DAYS": CHALLENGE_DAYS,
    "MIN_SEATS": MIN_SEATS,
    "MAX_SEATS": MAX_SEATS,
    "MAX_FAILURES": MAX_FAILURES,
    "MAX_ETAPAS": MAX_ETAPAS,
    "ROAD_STOPS": len(road.STOPS),
}
SUFFIXES = {commands.__name__: "Command", frames.__name__: "Frame", events.__name__: "Event"}


class TypeScript:
    """Collects a declaration for each struct and enum that it meets."""

    def __init__(self) -> None:
        self.declarations: dict[str, str] = {}

    def of(self, type: types.Type) -> str:
        match type:
            case types.IntType() | types.FloatType():
                return "number"
            case types.StrType():
                return "string"
            case types.BoolType():
                return "boolean"
            case types.NoneType():
                return "null"
            case types.VarTupleType():
                item = self.of(type.item_type)
                return f"readonly {item}[]" if item.isidentifier() else f"readonly ({item})[]"
            case types.UnionType():
                named = (name for name, union in UNIONS.items() if types.type_info(union) == type)
                return next(named, None) or " | ".join(map(self.of, type.types))
            case types.EnumType() if issubclass(type.cls, StrEnum):
                values = " | ".join(f'"{member.value}"' for member in type.cls)
                return self._declare(type.cls, f"type {{}} = {values};")
            case types.StructType():
                return self._declare(type.cls, self._struct(type))
        raise TypeError(f"no TypeScript for {type}")

    def _struct(self, struct: types.StructType) -> str:
        # A page may leave a command's defaults out; the server always sends every field.
        sent_by_page = struct.cls.__module__ == commands.__name__
        fields = [
            f"{field.name}{'?' if sent_by_page and not field.required else ''}: {self.of(field.type)}"
            for field in struct.fields
        ]
        if struct.array_like:
            tag = [f'tag: "{struct.tag}"'] if struct.tag else []
            return f"type {{}} = readonly [{', '.join(tag + fields)}];"
        return "interface {} {\n" + "".join(f"  readonly {field};\n" for field in fields) + "}"

    def _declare(self, cls: type[Any], template: str) -> str:
        name = cls.__name__ + (SUFFIXES.get(cls.__module__, "") if issubclass(cls, message.Message) else "")
        doc = " ".join(inspect.cleandoc(cls.__dict__.get("__doc__") or "").split())
        comment = f"/** {doc} */\n" if doc else ""
        self.declarations[name] = f"{comment}export {template.replace('{}', name, 1)}"
        return name


def typescript() -> str:
    script = TypeScript()
    for name, union in UNIONS.items():
        info = types.type_info(union)
        assert isinstance(info, types.UnionType)
        members = "".join(f"\n  | {script.of(member)}" for member in info.types)
        script.declarations[name] = f"export type {name} ={members};"
    for root in OTHER_ROOTS:
        script.of(types.type_info(root))
    header = "// Generated from src/peleja/wire by `make generate`; the fields are described there."
    numbers = "\n".join(f"export const {name} = {number};" for name, number in NUMBERS.items())
    names = ", ".join(f'"{name}"' for name in options.Options.__struct_fields__)
    in_order = f"/** In the order that `configure` takes them. */\nexport const OPTIONS = [{names}] as const;"
    return "\n\n".join([header, numbers, in_order, *script.declarations.values()]) + "\n"


def road_typescript() -> str:
    stops = msgspec.json.format(msgspec.json.encode(road.STOPS), indent=2).decode()
    header = "// Generated from src/peleja/wire/presets/road.py by `make generate`."
    return f"{header}\n\nexport const STOPS = {stops} as const;\n"


def generated() -> dict[Path, str]:
    protos = sorted(str(path) for path in (ROOT / "proto").rglob("*.proto"))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as out:
        outputs = [f"--{kind}_out={out}" for kind in ("python", "grpc_python", "mypy", "mypy_grpc")]
        protoc = [sys.executable, "-m", "grpc_tools.protoc", f"-I{ROOT / 'proto'}", *outputs, *protos]
        subprocess.run(protoc, check=True, env={**os.environ, "PATH": path})
        stubs = {"src" / file.relative_to(out): file.read_text() for file in Path(out).rglob("*.py*")}
    return {**stubs, TYPESCRIPT: typescript(), ROAD: road_typescript()}


def main() -> None:
    stale = {
        path: text
        for path, text in generated().items()
        if not (ROOT / path).exists() or (ROOT / path).read_text() != text
    }
    if "--check" in sys.argv and stale:
        sys.exit(f"Stale, so run `make generate`: {', '.join(map(str, stale))}")
    for path, text in stale.items():
        (ROOT / path).write_text(text)


if __name__ == "__main__":
    main()
