import pickle
import sys
from importlib import import_module

import pytest

from games.forwarding import forward

SOURCES = {
    "__init__.py": "",
    "stays.py": "KEPT = 1",
    "rooms/__init__.py": "",
    "rooms/new.py": "class Thing: ...",
}
MOVES = {
    "house.old": "house.rooms.new",
    "house.wing": "house.rooms",
    "house.stays:Left": "house.rooms.new:Thing",
    "house.gone:Thing": "house.rooms.new:Thing",
}


@pytest.fixture(autouse=True)
def house(tmp_path, monkeypatch):
    (tmp_path / "house" / "rooms").mkdir(parents=True)
    for name, source in SOURCES.items():
        (tmp_path / "house" / name).write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    forward(MOVES)
    yield
    for name in [name for name in sys.modules if name.split(".")[0] == "house"]:
        del sys.modules[name]


@pytest.mark.parametrize("old", ["house.old", "house.wing.new"])
def test_a_moved_module_is_the_same_module(old):
    assert import_module(old) is import_module("house.rooms.new")
    assert import_module(old).__spec__.name == "house.rooms.new"


def test_a_moved_name_is_imported_only_when_it_is_used():
    stays = import_module("house.stays")
    assert stays.KEPT == 1
    assert "house.rooms.new" not in sys.modules
    assert stays.Left is import_module("house.rooms.new").Thing
    assert stays.__all__ == ["KEPT", "Left"]


def test_an_old_pickle_finds_its_class():
    assert pickle.loads(b"chouse.gone\nThing\n.") is import_module("house.rooms.new").Thing


def test_what_never_existed_is_still_missing():
    assert not hasattr(import_module("house.gone"), "Other")
    with pytest.raises(ModuleNotFoundError):
        import_module("house.wing.other")
