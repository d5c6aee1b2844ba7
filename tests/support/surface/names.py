"""Facts about the public modules: their names, signatures and members."""

import dataclasses
import dis
import importlib
import inspect
from abc import ABC
from typing import Generic, Literal, Protocol, get_args, get_origin

import msgspec

MODULES = [
    "gamenight.client",
    "gamenight.display",
    "gamenight.engine",
    "gamenight.engine.conformance",
    "gamenight.files",
    "gamenight.flashcards.study",
    "gamenight.media",
    "gamenight.tui.game_view",
]
# Only the library makes these, so their constructors are its own affair.
_HANDED_OUT = {"Hall", "Player"}
_SPECIAL_METHODS = {"__enter__", "__exit__", "__iter__", "__call__"}


def facts(hall):
    exported = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            exported[name] = getattr(module, name)
            yield f"{module.__name__} exports {name}"
    classes = {name: value for name, value in exported.items() if inspect.isclass(value)}
    for name, value in exported.items():
        if name in classes:
            yield from _class(name, value, classes)
        elif inspect.isfunction(value):
            yield from _callable(name, value)
        elif get_origin(value) is Literal:
            yield f"{name}: one of {', '.join(sorted(get_args(value)))}"


def _is_ours(cls):
    return cls.__module__.startswith("gamenight")


def _class(name, cls, classes):
    ours = list(filter(_is_ours, cls.__mro__))
    foreign = {base for one in ours for base in one.__bases__ if not _is_ours(base)}
    bases = [base.__name__ for base in foreign - {object, ABC, Generic, Protocol}]
    bases += [other for other, base in classes.items() if base in ours[1:]]
    yield from (f"{name} subclasses {base}" for base in bases)
    abstract = sorted(getattr(cls, "__abstractmethods__", ()))
    yield f"{name}: class" + f", whose subclasses must define {', '.join(abstract)}" * any(abstract)

    has_init = Protocol not in foreign and any("__init__" in vars(one) for one in ours)
    if name not in _HANDED_OUT and (has_init or issubclass(cls, msgspec.Struct)):
        yield from _callable(name, cls)
    for member in {member for one in ours for member in _members(one)}:
        if member.startswith("_") and member not in _SPECIAL_METHODS:
            continue
        value = inspect.getattr_static(cls, member, None)
        if inspect.isfunction(value):
            yield from _callable(f"{name}.{member}", value, skipped=1)
        elif isinstance(value, classmethod | staticmethod):
            yield from _callable(f"{name}.{member}", getattr(cls, member))
        elif not any(hasattr(base, member) for base in foreign):  # Textual's metaclass sets some.
            yield f"{name}.{member}"
    yield from _nested_fields(name, cls, {cls})


def _members(cls):
    yield from vars(cls)
    yield from inspect.get_annotations(cls)
    if inspect.isfunction(init := vars(cls).get("__init__")) and not dataclasses.is_dataclass(cls):
        yield from (one.argval for one in dis.get_instructions(init) if one.opname == "STORE_ATTR")


def _nested_fields(path, cls, known):
    """Such as `Table.seats.name`: a caller reaches it, whether or not its class is public."""
    for field in msgspec.structs.fields(cls) if issubclass(cls, msgspec.Struct) else ():
        for inner in set(_structs_in(field.type)) - known:
            yield from (f"{path}.{field.name}.{one}" for one in inner.__struct_fields__)
            yield from _nested_fields(f"{path}.{field.name}", inner, known | {inner})


def _structs_in(annotation):
    if inspect.isclass(annotation) and issubclass(annotation, msgspec.Struct):
        yield annotation
    for argument in get_args(annotation):
        yield from _structs_in(argument)


def _callable(name, function, skipped=0):
    parameters = list(inspect.signature(function).parameters.values())[skipped:]
    required = []
    for position, one in enumerate(parameters, 1):
        if one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD):
            yield f"{name}({'*' if one.kind == one.VAR_POSITIONAL else '**'})"
            continue
        told = "keyword" if one.kind == one.KEYWORD_ONLY else f"argument {position}"
        if one.default is one.empty:
            required.append(one.name)
        elif isinstance(one.default, str | int | float | tuple | range | None):
            told += f", default {one.default!r}"
        yield f"{name}({one.name}): {told}"
    awaited = ", and is awaited" * inspect.iscoroutinefunction(function)
    yield f"{name}(): requires {', '.join(sorted(required)) or 'nothing'}{awaited}"
