"""The error codes that the source can answer with, found by reading it.

`python -m tests.api.raised_codes` writes them to casino/api/error_codes.txt.
"""

import ast
from collections import defaultdict
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
LISTED = CHECKOUT / "casino/api/error_codes.txt"
NOT_BEHIND_THE_API = ("casino/ops/", "casino/management/")

# Codes that are put together, by how the source writes them.
COMPOSED = {
    "f'table_{table.status}'": "table_closed table_open table_suspended",
    "f'unequal_{bet.key}'": "unequal_super_bonus",
    "f'raise_needs_{self.short_name}'": "raise_needs_aces",
    "f'{final.kind}_already_recorded'": "mispay_already_recorded correction_already_recorded",
    "f'box_{status}'": "box_on_table box_awaiting_first_count box_awaiting_second_count "
    "box_counts_differ box_counted",
    "error.default_code": "method_not_allowed",
}


def raised_codes():
    """Starts from `Refusal` and `problem`, and follows whatever hands a code on to them."""
    modules = [ast.parse(path.read_text()) for path in _sources()]
    classes = [node for module in modules for node in _all(ast.ClassDef, module)]
    calls, module_names = defaultdict(list), {path.stem for path in _sources()}
    for module in modules:
        for function in _all(ast.FunctionDef, module):
            for call in _all(ast.Call, function):
                if isinstance(call.func, ast.Name) or _receiver(call) in module_names:
                    calls[_name(call.func)].append((call, function, module))
                elif call.args and isinstance(call.args[0], ast.Constant):
                    calls[f".{_name(call.func)}"].append((call, function, module))
    # What takes a code, as which argument, and in which module if it is private. It grows.
    takers, codes = [("Refusal", 0, None), ("problem", 1, None), ("BadCell", 3, None)], {"bad_cell"}
    for name, place, only_in in takers:
        for heir in (each for each in classes if name in map(_name, each.bases)):
            codes.update(its_own := _fixed_codes(heir))
            takers += [] if its_own else [(heir.name, 0, None)]
        for call, function, module in calls[name]:
            if only_in not in (None, module):
                continue
            named = (each.value for each in call.keywords if each.arg == "code")
            given = next(iter(call.args[place:] or named), None)
            parameters = [each.arg for each in function.args.args]
            if isinstance(given, ast.Name) and given.id in parameters:
                at = parameters.index(given.id)
                helper = (function.name, at, module if function.name.startswith("_") else None)
                if parameters[0] == "self":
                    helper = (f".{function.name}", at - 1, None)
                takers += [helper] if helper not in takers else []
                given = ([None] * len(parameters) + function.args.defaults)[at - len(parameters)]
            codes.update(_values(given, function, module))
    return sorted(codes)


def _fixed_codes(refusal):
    """Of a class that gives its base a code of its own."""
    given = (each.args[:1] for each in _all(ast.Call, refusal) if _name(each.func) == "__init__")
    return [code.value for first in given for code in first if isinstance(code, ast.Constant)]


def _sources():
    for package in ("accounting", "casino", "games"):
        for path in (CHECKOUT / package).rglob("*.py"):
            if not path.relative_to(CHECKOUT).as_posix().startswith(NOT_BEHIND_THE_API):
                yield path


def _all(kind, tree):
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def _name(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _receiver(call):
    return _name(getattr(call.func, "value", None))


def _values(node, function, module):
    """Every code that this expression can be."""
    match node:
        case None | ast.Constant(None) | ast.Attribute(attr="code"):
            return []
        case ast.Constant(code):
            return [code]
        case ast.IfExp():
            choices = [node.body, node.orelse]
        case ast.Dict():
            choices = node.values
        case ast.Subscript():
            choices = [node.value]
        case ast.Call(func=ast.Attribute(mapping, "get")):
            choices = [mapping, *node.args[1:]]
        case ast.Call(func=ast.Name(name)):
            called = [each for each in module.body if getattr(each, "name", None) == name]
            choices = [end.value for each in called for end in _all(ast.Return, each)]
        case ast.Name(name):
            choices = _assigned_to(name, function) or _assigned_to(name, module)
        case _:
            choices = []
    if choices:
        return [code for each in choices for code in _values(each, function, module)]
    written = ast.unparse(node)
    assert written in COMPOSED, f"Say in COMPOSED which codes {written} gives in {function.name}."
    return COMPOSED[written].split()


def _assigned_to(name, scope):
    return [each.value for each in _all(ast.Assign, scope) if _name(each.targets[0]) == name] + [
        each.value for each in _all(ast.NamedExpr, scope) if each.target.id == name
    ]


if __name__ == "__main__":
    LISTED.write_text("".join(f"{code}\n" for code in raised_codes()))
