"""The line of each key in a TOML text, which `tomllib` does not tell.

>>> key_lines('[[tables]]\\ncode = "A"\\n[[tables]]\\ncode = "B"')["tables", 1, "code"]
4
"""

import tomllib
from collections import Counter
from collections.abc import Iterator

import tree_sitter_toml
from tree_sitter import Language, Node, Parser

KeyPath = tuple[str | int, ...]
"""Keys, and places in lists, from the top of a document."""


def key_lines(text: str) -> dict[KeyPath, int]:
    """The line of each key, in valid TOML. A table has the line that first names it."""
    tree = Parser(Language(tree_sitter_toml.language())).parse(text.encode())
    lines: dict[KeyPath, int] = {}
    for path, node in _document(tree.root_node):
        row, _ = node.start_point
        for length in range(1, len(path) + 1):
            lines.setdefault(path[:length], row + 1)
    return lines


def _document(root: Node) -> Iterator[tuple[KeyPath, Node]]:
    lengths: Counter[KeyPath] = Counter()
    for node in _parts(root):
        if node.type == "pair":
            yield from _inside((), node)
        elif node.type in ("table", "table_array_element"):
            heading, *pairs = _parts(node)
            path: KeyPath = ()
            for key in _keys(heading):
                # Under a list of tables, a heading belongs to the latest of them.
                path = (*path, lengths[path] - 1, key) if lengths[path] else (*path, key)
            if node.type == "table_array_element":
                lengths[path] += 1
                path = (*path, lengths[path] - 1)
            yield path, node
            for pair in pairs:
                yield from _inside(path, pair)


def _inside(path: KeyPath, node: Node) -> Iterator[tuple[KeyPath, Node]]:
    parts = _parts(node)
    if node.type == "pair":
        path = (*path, *_keys(parts[0]))
        yield path, node
        yield from _inside(path, parts[-1])
    elif node.type == "inline_table":
        for pair in parts:
            yield from _inside(path, pair)
    elif node.type == "array":
        for place, item in enumerate(parts):
            yield (*path, place), item
            yield from _inside((*path, place), item)


def _parts(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def _keys(key: Node) -> list[str]:
    if key.type == "dotted_key":
        return [each for part in _parts(key) for each in _keys(part)]
    written = (key.text or b"").decode()
    return [written] if key.type == "bare_key" else list(tomllib.loads(f"{written} = 0"))
