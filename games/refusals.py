"""How every layer says no: a stable code for programs and a sentence for people."""


class Refusal(Exception):
    """A request that was understood and turned down. Nothing has changed."""

    def __init__(self, code: str, detail: str, field: str | None = None) -> None:
        super().__init__(code, detail, field)
        self.code = code
        self.detail = detail
        self.field = field

    def __str__(self) -> str:
        return self.detail


class Invalid(Refusal):
    """The input is wrong, and would be at any other moment too."""


class Conflict(Refusal):
    """The input is well formed, but the state of things does not allow it now."""
