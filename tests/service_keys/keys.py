from tests.pit import Person


def issue(pit, *rights, name="crm", **terms):
    """The other system, which calls as a person does."""
    return Person(name, pit.manager.post("service-keys", name=name, rights=rights, **terms)["key"])


def rotate(pit, name="crm", **terms):
    return Person(name, pit.manager.post(f"service-keys/{name}/rotate", **terms)["key"])
