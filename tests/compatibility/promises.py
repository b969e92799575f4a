"""The record of what each release offered, which every later one is held to."""

import inspect
import json
import lzma
from hashlib import sha256
from pathlib import Path

from django.db.migrations.loader import MigrationLoader

from tests.compatibility import download_headings, operator_names, python_names, routes

FOLDER = Path(__file__).parent / "releases"
RELEASES = sorted(FOLDER.iterdir())
DIGESTS = "digests.json"


def new_release(version):
    if (folder := FOLDER / version).exists():
        raise FileExistsError(f"{version} is released. Set a new version in pyproject.toml.")
    return folder


def record(folder):
    """Comes last, because the digests cover whatever else is in the folder."""
    (folder / "openapi.json.xz").write_bytes(lzma.compress(json.dumps(routes.promised()).encode()))
    _write(folder / "python-names.json", python_names.promised())
    _write(folder / "operator-names.json", operator_names.promised())
    _write(folder / "download-headings.json", download_headings.promised())
    _write(folder / DIGESTS, digests(folder))


def read(path):
    data = path.read_bytes()
    return json.loads(lzma.decompress(data) if path.suffix == ".xz" else data)


def digests(folder):
    """A migration goes by its app's label, which stays when its package moves."""
    files = {path.name: path for path in folder.iterdir() if path.name != DIGESTS}
    for (label, name), migration in MigrationLoader(None).disk_migrations.items():
        files[f"migration {label}.{name}"] = Path(inspect.getfile(type(migration)))
    return {name: sha256(path.read_bytes()).hexdigest() for name, path in files.items()}


def edited(folder):
    current = digests(folder)
    return [name for name, digest in read(folder / DIGESTS).items() if current.get(name) != digest]


def _write(path, entries):
    lines = (f"{json.dumps(name)}: {json.dumps(entries[name])}" for name in sorted(entries))
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")
