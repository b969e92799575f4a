"""The Python names that a release promises to keep, and what has become of them.

They are every public name in `games`, `accounting` and `casino.par_sheets`, the models, and
whatever the docs and tests import. A class brings its public members with it.
"""

import ast
import inspect
import re
import textwrap
from enum import Enum
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

from django.apps import apps
from django.db.models import Model
from pydantic import BaseModel

from tests.compatibility.signatures import broken_calls

ROOT = Path(__file__).parents[2]
PACKAGES = ("accounting", "casino", "games")


def promised():
    """Each `module:name` or `module:Class.member`, with its arguments or its enum value."""
    names = {}
    for name in {*_defined(), *_models(), *_imported()}:
        names.update(_with_members(name, resolve_name(name)))
    return names


def _with_members(name, thing):
    yield name, _shape(thing)
    if inspect.isclass(thing) and _is_ours(thing.__module__):
        for member in _members(thing):
            yield from _with_members(f"{name}.{member}", getattr(thing, member, None))


def broken(released):
    for name, was in released.items():
        try:
            shape = _shape(_find(name))
        except (ImportError, AttributeError):
            yield f"{name} is lost"
            continue
        if isinstance(was, list) and isinstance(shape, list):
            yield from (f"{name}: {fault}" for fault in broken_calls(was, shape))
        elif was is not None and shape != was:
            yield f"{name} was {was!r} and is {shape!r}"


def _find(name):
    module, _, path = name.partition(":")
    thing = import_module(module)
    for step in filter(None, path.split(".")):
        if not hasattr(thing, step) and inspect.isclass(thing) and step in _members(thing):
            return None  # Only instances have it.
        thing = getattr(thing, step)
    return thing


def _shape(thing):
    if isinstance(thing, Enum):
        return thing.value if isinstance(thing.value, str | int) else None
    if inspect.isclass(thing) and issubclass(thing, Model):
        return [f"-{field.name}" for field in thing._meta.fields if _is_required(field)] + ["**"]
    if inspect.isclass(thing) and issubclass(thing, Enum):
        return None
    if not callable(thing) or not _is_ours(getattr(thing, "__module__", None) or ""):
        return None
    if inspect.isclass(thing) and issubclass(thing, BaseModel):
        thing.model_rebuild()  # Until its first use, one that is built late shows only `**data`.
    try:
        return [_written(each) for each in inspect.signature(thing).parameters.values()]
    except ValueError:  # A class that leaves its arguments to a built-in one.
        return None


def _is_required(field):
    filled_in = field.has_default() or field.has_db_default() or field.empty_strings_allowed
    return not (field.null or field.blank or field.generated or filled_in)


def _written(parameter):
    if rest := {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind):
        return rest
    mark = {parameter.POSITIONAL_ONLY: "/", parameter.KEYWORD_ONLY: "-"}.get(parameter.kind, "")
    return mark + parameter.name + ("" if parameter.default is parameter.empty else "=")


def _members(class_):
    names = set()
    for base in class_.__mro__:
        if _is_ours(base.__module__):
            names |= {*vars(base), *inspect.get_annotations(base), *_set_on_self(base)}
    if issubclass(class_, Enum):
        names |= set(class_.__members__)
    return {name for name in names if not name.startswith("_")}


def _set_on_self(class_):
    try:
        source = textwrap.dedent(inspect.getsource(class_))
    except OSError:  # Made by a call, it has no body.
        return
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(value=ast.Name(id="self"), ctx=ast.Store()):
                yield node.attr


def _is_ours(module):
    return module.partition(".")[0] in PACKAGES


def _defined():
    paths = [*ROOT.glob("games/**/*.py"), *ROOT.glob("accounting/**/*.py")]
    for path in [*paths, ROOT / "casino/par_sheets.py"]:
        if "migrations" in path.parts:
            continue
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        names = list(getattr(import_module(module), "__all__", ()))
        for statement in ast.parse(path.read_text("utf-8")).body:
            if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                names.append(statement.name)
            elif isinstance(statement, ast.Assign | ast.AnnAssign):
                targets = getattr(statement, "targets", None) or [statement.target]
                nodes = (node for target in targets for node in ast.walk(target))
                names += [node.id for node in nodes if isinstance(node, ast.Name)]
        yield from (f"{module}:{name}" for name in names if not name.startswith("_"))


def _models():
    for model in apps.get_models():
        for module in (model.__module__, model._meta.app_config.models_module.__name__):
            if hasattr(import_module(module), model.__name__):
                yield f"{module}:{model.__name__}"


def _imported():
    for path in [*ROOT.glob("tests/**/*.py"), *ROOT.glob("docs/*.py")]:
        yield from _imported_by(ast.parse(path.read_text("utf-8")))
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        text = path.read_text("utf-8")
        for block in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
            yield from _imported_by(ast.parse(re.sub(r"(?m)^(>>>|\.\.\.) ", "", block)))


def _imported_by(tree):
    modules = {}
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(module=str(module)) if _is_ours(module):
                for alias in (each for each in node.names if each.name != "*"):
                    if inspect.ismodule(resolve_name(dotted := f"{module}.{alias.name}")):
                        modules[alias.asname or alias.name] = dotted
                    else:
                        yield f"{module}:{alias.name}"
            case ast.Assign(
                targets=[ast.Name(id=name)],
                value=ast.Call(
                    func=ast.Name(id="import_module"), args=[ast.Constant(value=module)]
                ),
            ) if _is_ours(module):
                modules[name] = module
    yield from (f"{module}:" for module in modules.values())
    for node in ast.walk(tree):
        match node:
            case (
                ast.Attribute(value=ast.Name(id=owner), attr=name)
                | ast.Call(
                    func=ast.Attribute(attr="setattr"),
                    args=[ast.Name(id=owner), ast.Constant(value=name), *_],
                )
            ) if owner in modules and not name.startswith("_"):
                thing = getattr(import_module(modules[owner]), name, None)
                if thing is not None and not inspect.ismodule(thing):
                    yield f"{modules[owner]}:{name}"
