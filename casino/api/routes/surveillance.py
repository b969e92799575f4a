"""The surveillance desk's cases. No other route says anything of them."""

from datetime import date, datetime
from typing import Any, Literal

from pydantic import Field

from casino.api.answers.players import display_name
from casino.api.answers.watched_hands import PlayedHand, played_hand
from casino.api.calls import Call
from casino.api.operations import Report, Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.shapes import Answer, Body, Money, Note, Number, example
from casino.core.snapshots import snapshot
from casino.players import identity
from casino.protection import cases, models, watching, wording
from casino.protection.weighing import allowance
from casino.staff.rights import Right

routes = Routes("Surveillance")

Outcome = models.Note.Outcome


class CaseLine(Answer):
    id: int
    kind: models.Kind
    status: Literal["open", "closed"]
    stands: bool = Field(description="False if the hands, as they now are, would not open it.")
    player: int | None = Field(description="The id that they go by now, after any merges.")
    display_name: str | None = Field(description="The name or description. Needs `view_players`.")
    dealer: str | None
    table: str | None = Field(description="Only for a `deck` case.")
    gaming_day: date | None = Field(description="Only for a `deck` case.")
    opened_at: datetime
    closed_at: datetime | None
    outcome: Outcome | None


class EvidencePoint(Answer):
    hands: int = Field(description="How many had been played.")
    at: datetime
    strength: float


class KeyRound(Answer):
    factor: float | None = Field(
        description="What it multiplied the evidence by. Null if it is there for comparison."
    )
    hands: list[PlayedHand]


class CaseCost(Answer):
    """The players' gain over the run of hands that took the evidence to its peak."""

    hands: int
    net: Money
    expected: Money = Field(description="The expected gain at best play.")
    by_decisions: Money = Field(description="Beyond the simple strategy, where cards are known.")
    by_changes: Money = Field(description="From mispays, corrections, amendments and voids.")


class CaseNote(Answer):
    action: models.Note.Action
    text: str
    by: str
    at: datetime
    outcome: Outcome | None


class CaseAnswer(CaseLine):
    """Strengths and the level are powers of ten: 4 is 10,000."""

    odds: int = Field(description="An honest player is ever flagged at most once in this many.")
    level: float
    peak: float
    strength: float
    hands: int
    flagged_at: int | None = Field(description="How many hands it took to reach the level.")
    shows: list[str]
    does_not_show: list[str]
    points: list[EvidencePoint]
    key_rounds: list[KeyRound]
    cost: CaseCost
    dealers: dict[str, int] = Field(
        description="How many of the hands in `cost` each dealer dealt."
    )
    notes: list[CaseNote]


class CaseFilter(Paged):
    status: Literal["open", "closed"] | None = None
    kind: models.Kind | None = None
    player: Number | None = None


class CaseRemark(Body):
    model_config = example(note="Video requested for C4-05, 21:10 to 21:40")

    note: Note


class CaseClosing(Body):
    model_config = example(
        note="The dealer showed the bottom card. Retrained.", outcome="confirmed"
    )

    note: Note
    outcome: Outcome = Outcome.UNDECIDED


@routes.get("surveillance/cases", Right.VIEW_CASES, report=Report.FIGURES)
def list_cases(call: Call, query: CaseFilter) -> Page[CaseLine]:
    """List the cases that the watch has opened, newest first."""
    records = query.player and identity.ids_of(identity.current(query.player, "player").pk)
    filters = given(
        kind=query.kind,
        player__in=records,
        closing__isnull=query.status and query.status == "open",
    )
    watching.stand_in_for_worker(call.now)
    rows, following = page_of(call, query, cases.visible_to(call.member).filter(**filters), "-id")
    lines = [CaseLine(**_line(call, each)) for each in cases.listed(rows)]
    return Page(results=lines, next=following)


@routes.get("surveillance/cases/{case}", Right.VIEW_CASES)
def get_case(call: Call, case: int) -> CaseAnswer:
    """Read a case's evidence, worked out afresh from the hands as they stand."""
    watching.stand_in_for_worker(call.now)
    with snapshot():
        found = cases.find_case(case, call.member)
        story, odds = cases.story_of(found), allowance().odds
        level = story.inquiry.level(allowance())
        reached = story.reached(level)
        return CaseAnswer(
            **_line(call, cases.listed([found])[0]._replace(stands=reached is not None)),
            odds=odds,
            level=level,
            peak=story.peak,
            strength=story.strength,
            hands=story.hands,
            flagged_at=reached.hands if reached else None,
            shows=wording.what_it_shows(found, story, level, odds),
            does_not_show=wording.what_it_does_not_show(found.kind),
            points=[
                EvidencePoint(hands=each.hands, at=each.round[0].ended_at, strength=each.strength)
                for each in story.points(level)
            ],
            key_rounds=[
                KeyRound(factor=each.factor, hands=list(map(played_hand, each.hands)))
                for each in story.key_rounds()
            ],
            cost=CaseCost.model_validate(story.cost()),
            dealers=story.dealers(),
            notes=[CaseNote.model_validate(each) for each in cases.notes_on(found)],
        )


@routes.post("surveillance/cases/{case}/notes", Right.WORK_CASES)
def note_case(call: Call, case: int, body: CaseRemark) -> CaseLine:
    """Add a note to a case, open or closed. Notes are kept for good."""
    return _answer(call, cases.add_note(case, body.note, by=call.member, now=call.now))


@routes.post("surveillance/cases/{case}/close", Right.WORK_CASES)
def close_case(call: Call, case: int, body: CaseClosing) -> CaseLine:
    """Close a case with a note. Only later hands can open another."""
    return _answer(call, cases.close(case, body.note, body.outcome, by=call.member, now=call.now))


@routes.post("surveillance/cases/{case}/reopen", Right.WORK_CASES)
def reopen_case(call: Call, case: int, body: CaseRemark) -> CaseLine:
    """Reopen a case, with all its hands and those played since."""
    return _answer(call, cases.reopen(case, body.note, by=call.member, now=call.now))


def _answer(call: Call, case: models.Case) -> CaseLine:
    return CaseLine(**_line(call, cases.listed([case])[0]))


def _line(call: Call, listed: cases.Listed) -> dict[str, Any]:
    case, person, stands = listed
    return vars(case) | {
        "status": "closed" if case.closing else "open",
        "stands": stands,
        "player": person and person.pk,
        "display_name": person and display_name(call, person),
        "closed_at": case.closing and case.closing.at,
        "outcome": case.closing and case.closing.outcome,
    }
