"""Evidence on the shuffle, from the rounds really dealt."""

from pydantic import Field

from casino.api.calls import Call
from casino.api.operations import Report, Routes
from casino.api.periods import OfAPeriod, PeriodQuery
from casino.api.shapes import Answer
from casino.audit import rng
from casino.reports.dealt_decks import examine_dealt
from casino.staff.rights import Right
from games.analysis.randomness import Grade, Measure
from games.shuffle import SHUFFLE_VERSION

routes = Routes("Audit")

MAX_DECKS = 10_000


class RandomnessTest(Answer):
    name: str
    description: str
    decks_needed: int
    statistic: float | None = Field(description="`measure` says what it is.")
    degrees_of_freedom: int | None
    p_value: float | None
    corrected_p_value: float | None = Field(
        description="Corrected for the number of tests, by Holm's method."
    )
    verdict: Grade
    measure: Measure | None


class HandFrequency(Answer):
    category: str
    observed: int
    expected: float


class RandomnessAnswer(OfAPeriod):
    shuffle_version: str
    self_test_passes: bool
    rounds: int = Field(description="Shuffled by the server, dealt and ended in the period.")
    decks: int = Field(description=f"How many were tested: the latest {MAX_DECKS:,} at most.")
    significance: float
    verdict: Grade
    tests: list[RandomnessTest]
    hands: list[HandFrequency] = Field(description="The first hand of each deck.")
    not_from_seed: list[str] = Field(
        description="Rounds whose cards do not follow from their seeds. Even one fails the report."
    )


@routes.get("reports/randomness", Right.VIEW_REPORTS, report=Report.FIGURES)
def randomness_report(call: Call, query: PeriodQuery) -> RandomnessAnswer:
    """Test the decks that were dealt for randomness.

    `casino rng-report` tests a period of any size.
    """
    period = query.period(call)
    dealt = examine_dealt(period, latest=MAX_DECKS)
    return RandomnessAnswer.model_validate(
        {
            **period._asdict(),
            **dealt._asdict(),
            **dealt.report,
            "shuffle_version": SHUFFLE_VERSION,
            "self_test_passes": rng.self_test_passes(),
        }
    )
