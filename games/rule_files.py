"""Reading rule sets from TOML and JSON, however an editor saved them."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from games.bets import SIDE_BETS
from games.decoding import NotText, as_typed, decode
from games.documents import quoted, read_json, suggestion
from games.game import BONUS_CAP, Game, Rules
from games.registry import DEFAULT_GAME, GAMES, RULES_CLASSES, SHIPPED, belongs_elsewhere
from games.rule_fields import by_known_key, cents, fault, not_among, plain_word
from games.side_bet_fields import read_side_bets

DEFAULT_RULES = DEFAULT_GAME.shipped[0]
MAX_FILE_BYTES = 16_384


@cache
def shipped_rules(name: str) -> Rules:
    if name not in SHIPPED:
        raise fault(f"{quoted(name)} is not a shipped rule set. {suggestion(name, SHIPPED)}")
    folder = files("games") / SHIPPED[name].key / "rule_sets"
    return parse_rules((folder / f"{name}.toml").read_bytes(), "utf-8")


def parse_rules(content: bytes, encoding: str | None = None) -> Rules:
    """Read a TOML or JSON file."""
    if len(content) > MAX_FILE_BYTES:
        raise fault(f"A rule set file is at most {MAX_FILE_BYTES:,} bytes.")
    text = _text(content, encoding)
    if not text.strip():
        raise fault("The rule set file is empty.")
    try:
        document = read_json(text) if re.match(r"\s*(\[\s*)?\{", text) else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise fault(_syntax_fault(str(error), text)) from None
    return rules_from_document(document)


def rules_from_document(document: Mapping[str, Any]) -> Rules:
    if not isinstance(document, Mapping):
        raise fault(f"A rule set must be a table of: {', '.join(DEFAULT_GAME.rule_keys)}.")
    named = [value for key, value in document.items() if plain_word(key) == "game"]
    game = _game(named[0]) if named else DEFAULT_GAME
    for key in map(plain_word, document):
        owners = [other for other in GAMES.values() if key in other.rule_keys]
        if owners and game not in owners:
            advice = "" if named else f' For that game, write game = "{owners[0].key}".'
            raise fault(belongs_elsewhere(key, owners, game) + advice, key)
    written = document if named else {**document, "game": game.key}
    values = by_known_key(written, (*game.rule_keys, "game"), None, (BONUS_CAP, SIDE_BETS))
    return replace(
        RULES_CLASSES[game.key].read(values),
        side_bets=read_side_bets(values.get(SIDE_BETS, {}), game),
        bonus_cap=cents(values[BONUS_CAP], BONUS_CAP) if BONUS_CAP in values else None,
    )


def _game(written: object) -> Game:
    """Find a game by its key or its label, written with or without spaces."""
    for game in GAMES.values():
        spellings = {plain_word(name).replace("_", "") for name in (game.key, game.label)}
        if plain_word(written).replace("_", "") in spellings:
            return game
    raise not_among(GAMES, "game", written)


def _text(content: bytes, encoding: str | None) -> str:
    not_text = fault("The rule set is not a text file. Save it as TOML or JSON in UTF-8.")
    try:
        text = decode(content, encoding).text
    except NotText:
        raise not_text from None
    if "\0" in text:
        raise not_text
    return as_typed(text)


def _syntax_fault(error: str, text: str) -> str:
    detail = f"The rule set cannot be read: {error[:200]}."
    if place := re.search(r"line (\d+),? column \d+\)?(?: \(char \d+\))?$", error):
        line = text.split("\n")[int(place[1]) - 1].strip()[:200]
        detail += f" That line reads {quoted(line)}."
        if re.fullmatch(r"[\w -]+=[^\"'=]*[^\"'=\d\s][^\"'=]*", line):
            detail += ' Put words and odds in quotes, as in flush = "3:2".'
    return detail
