"""Whether every call that a released function or command took is still taken."""

from typing import NamedTuple


class Argument(NamedTuple):
    """Written `name`, with `/` before it if only by position or `-` if only by name, and `=`
    after it if it may be left out. `*` and `**` take any others."""

    name: str
    by_position: bool
    by_name: bool
    optional: bool

    @staticmethod
    def read(written):
        name = written.lstrip("/-").removesuffix("=")
        return Argument(name, written[0] != "-", written[0] != "/", written[-1] == "=")


def broken_calls(released, current):
    """Each is a list of written arguments."""
    old, new = (
        [Argument.read(each) for each in written if each not in ("*", "**")]
        for written in (released, current)
    )
    for rest in ("*", "**"):
        if rest in released and rest not in current:
            yield f"{rest} is lost"

    by_position = [each for each in new if each.by_position]
    by_name = {each.name: each for each in new if each.by_name}
    always_given = set()
    for place, argument in enumerate(old):
        takers = set()
        if argument.by_position:
            takers.add(by_position[place] if place < len(by_position) else _rest("*", current))
        if argument.by_name:
            takers.add(by_name.get(argument.name) or _rest("**", current))
        if None in takers or (len(takers) > 1 and takers != {"*", "**"}):
            yield f"argument {argument.name} is {'moved' if argument.name in by_name else 'lost'}"
        if not argument.optional:
            always_given |= takers
    for argument in new:
        if not argument.optional and argument not in always_given:
            yield f"argument {argument.name} is newly required"


def _rest(stars, written):
    return stars if stars in written else None
