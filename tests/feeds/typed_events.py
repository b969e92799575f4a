"""Holding what the log's routes answer to the shapes in the OpenAPI document."""

from jsonschema import Draft202012Validator


def faults_in_logged_events(pit, tables):
    """As an auditor reads every log, and as each table's dealer reads their own."""
    document = pit.auditor.get("schema")
    by_kind = document["components"]["schemas"]["TypedEvent"]["discriminator"]["mapping"]
    validator = Draft202012Validator(document)
    readings = [(pit.auditor, "casino-log")]
    for table in tables:
        pit.pit_boss.post(f"{table.path}/dealer", dealer=table.dealer.username)
        readings += [(reader, f"{table.path}/log") for reader in (pit.auditor, table.dealer)]
    for reader, path in readings:
        events = reader.get(path, limit=1000, newest_first=True)["results"]
        assert events
        for event in events:
            for error in validator.evolve(schema={"$ref": by_kind[event["kind"]]}).iter_errors(
                event
            ):
                yield event["kind"], error.message
