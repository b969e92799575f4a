"""Where a local casino keeps its data, and the settings that commands read from there."""

import json
import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from platformdirs import user_data_path

from games.refusals import Invalid

ENVIRONMENT_FILE = "environment.json"


def default_path() -> Path:
    chosen = os.environ.get("CASINO_DATA_DIR")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("crazy4-casino")


def read_environment(path: Path) -> dict[str, str]:
    """The keys and addresses of the casino in this folder, or nothing if it holds none."""
    file = Path(path) / ENVIRONMENT_FILE
    try:
        return {name: str(value) for name, value in json.loads(file.read_bytes()).items()}
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except PermissionError:
        raise Invalid("data_folder", f"{path} belongs to another user.") from None
    except (ValueError, AttributeError):
        raise Invalid(
            "data_folder", f"{file} is damaged. It holds the keys: restore it from a backup."
        ) from None


def write_environment(path: Path, environment: Mapping[str, str]) -> None:
    write_json(path / ENVIRONMENT_FILE, dict(environment))


def write_json(file: Path, content: object) -> None:
    write_private(file, json.dumps(content, indent=2) + "\n")


def write_private(file: Path, text: str) -> None:
    with private_file(file) as stream:
        stream.write(text.encode())


@contextmanager
def private_file(file: Path) -> Iterator[IO[bytes]]:
    """Only the owner can read the file, and nobody ever sees half of it."""
    descriptor, draft = tempfile.mkstemp(dir=file.parent, prefix=f".{file.name}.")
    try:
        with os.fdopen(descriptor, "wb") as stream:
            yield stream
            stream.flush()
            os.fsync(descriptor)
        Path(draft).replace(file)
    finally:
        Path(draft).unlink(missing_ok=True)
