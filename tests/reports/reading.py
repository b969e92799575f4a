"""Reading a report's rows."""


def rows(pit, report, **query):
    return pit.auditor.get(f"reports/{report}", **query)["results"]


def figures(lines, *names):
    return [tuple(line[name] for name in names) for line in lines]
