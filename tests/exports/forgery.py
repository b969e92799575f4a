"""Altering a copy of a bundle, with or without the casino's signing key."""

import hashlib
import json
from copy import copy, deepcopy
from zipfile import ZIP_DEFLATED, ZipFile

from casino.audit import signing
from casino.audit.hashing import canonical_json, digest_of
from casino.core import keys


class Forgery:
    def __init__(self, path):
        with ZipFile(path) as archive:
            self.members = {name: archive.read(name) for name in archive.namelist()}
        self.manifest = json.loads(self.members["manifest.json"])
        self.files = {
            name: [json.loads(line) for line in self.members[name].splitlines()]
            for name in self.manifest["files"]
        }

    def __getitem__(self, name):
        return self.files[f"{name}.jsonl"]

    def find(self, name, /, **fields):
        return next(row for row in self[name] if fields.items() <= row.items())

    def copy(self):
        """Rows that are replaced, and fields that `relink` sets, leave this one as it is."""
        other = copy(self)
        other.members, other.manifest = dict(self.members), deepcopy(self.manifest)
        other.files = {name: list(map(dict, rows)) for name, rows in self.files.items()}
        return other

    def relink(self, key=None):
        """Renumber and rehash every chain, and sign the checkpoints again to match."""
        moved, key = {}, key or keys.signing_key()
        for chain, stretch in self.manifest["chains"].items():
            events = [event for event in self["events"] if event["chain"] == chain]
            head = events[0]["previous"]
            for number, event in enumerate(events, stretch["first"]):
                was = event.pop("digest")
                event.update(number=number, previous=head)
                event["digest"] = head = digest_of(event)
                moved[was] = {"length": number, "head": head}
            stretch.update(last=number, head=head)
        previous = None
        for checkpoint in self["checkpoints"]:
            if "heads" in checkpoint:
                heads = {
                    chain: moved.get(head["head"], head)
                    for chain, head in checkpoint["heads"].items()
                }
                checkpoint.update(heads=heads, heads_digest=signing.heads_digest(heads))
            checkpoint["public_key"] = signing.public_key_of(key)
            checkpoint["previous"] = previous or checkpoint["previous"]
            checkpoint["digest"] = previous = signing.checkpoint_digest(checkpoint)
            signed = signing.signed_part(checkpoint)
            checkpoint["signature"] = signing.sign(key, signed)

    def save(self, path, *, signed_with=None):
        for name, rows in self.files.items():
            self.members[name] = content = b"".join(canonical_json(row) + b"\n" for row in rows)
            digest = hashlib.sha256(content).hexdigest()
            self.manifest["files"][name] = {
                "sha256": digest,
                "bytes": len(content),
                "rows": len(rows),
            }
        if signed_with:
            self.members["manifest.json"] = content = json.dumps(self.manifest).encode()
            self.members["manifest.sig"] = signing.sign(signed_with, content).encode()
        return write_zip(path, self.members)

    def save_as_insider(self, path):
        return self.save(path, signed_with=keys.signing_key())


def write_zip(path, members, compression=ZIP_DEFLATED):
    with ZipFile(path, "w", compression, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path
