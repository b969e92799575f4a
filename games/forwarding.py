"""Keeping a released name importable from where it was, after it has moved.

A package lists its moves in one table, and calls `forward` from its `__init__`:

    "games.hands": "games.crazy4.hands"         a module, or a package with all that is in it
    "games.replay:Deal": "games.game:Deal"      one name, whether or not its old module remains

The old path gives the very same object as the new one, and nothing is imported until it is used.
"""

import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType


def forward(moves: Mapping[str, str]) -> None:
    sys.meta_path.insert(0, _Finder(moves))


class _Finder:
    def __init__(self, moves: Mapping[str, str]) -> None:
        self._modules: dict[str, str] = {}
        self._names: dict[str, dict[str, str]] = defaultdict(dict)
        for old, new in moves.items():
            module, _, name = old.partition(":")
            if name:
                self._names[module][name] = new
            else:
                self._modules[module] = new

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in self._names:
            spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
            spec.loader = _WithMovedNames(name, spec.origin or "", self._names[name])
            return spec
        moved = name
        while moved and moved not in self._modules:
            moved = moved.rpartition(".")[0]
        if not moved:
            return None
        return ModuleSpec(name, _Alias(self._modules[moved] + name.removeprefix(moved), ""))


class _Alias(SourceFileLoader):
    """Puts the module that it is named after in the place of the one being imported."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self.name)


class _WithMovedNames(SourceFileLoader):
    """Loads what remains of a module, if anything, and looks up the names that have left it."""

    def __init__(self, module: str, path: str, moved: Mapping[str, str]) -> None:
        super().__init__(module, path)
        self._moved = moved

    def exec_module(self, module: ModuleType) -> None:
        def look_up(name: str) -> object:
            if name == "__all__":
                return [each for each in (*vars(module), *self._moved) if each[0] != "_"]
            if name not in self._moved:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            home, _, new_name = self._moved[name].partition(":")
            return getattr(import_module(home), new_name)

        vars(module)["__getattr__"] = look_up
        if self.path:
            super().exec_module(module)
