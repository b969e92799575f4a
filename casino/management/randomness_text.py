"""The randomness report as text, whether its decks were sampled or really dealt."""

from casino.management.text_tables import as_label, text_table
from games.analysis.randomness import Grade, Measure, RandomnessReport, Trial

_CONCLUSIONS = {
    Grade.PASS: "Pass: these decks are consistent with a fair shuffle.",
    Grade.FAIL: "FAIL: a fair shuffle gives a result like this less than {significance:.0%} "
    "of the time.",
    Grade.TOO_LITTLE_DATA: "Too little data: a verdict needs at least {needed:,} decks.",
}
_STATISTICS = {
    Measure.CHI_SQUARE: "chi2({degrees_of_freedom}) = {statistic:.2f}",
    Measure.Z: "z = {statistic:.2f}",
    Measure.COUNT: "{statistic:,.0f} found",
}


def randomness_text(report: RandomnessReport) -> str:
    tests = [("Test", "Statistic", "p", "Corrected p", "Verdict"), *map(_row, report["tests"])]
    hands = [
        (as_label(count["category"]), f"{count['observed']:,}", f"{count['expected']:,.1f}")
        for count in report["hands"]
    ]
    conclusion = _CONCLUSIONS[report["verdict"]].format(
        significance=report["significance"],
        needed=max(finding["decks_needed"] for finding in report["tests"]),
    )
    return (
        f"Randomness of {report['decks']:,} decks\n\n"
        + text_table(tests)
        + text_table([("First hand of each deck", "Observed", "Expected"), *hands])
        + conclusion
    )


def _row(finding: Trial) -> tuple[str, ...]:
    if finding["statistic"] is None:
        return finding["description"], "", "", "", f"needs {finding['decks_needed']} decks"
    statistic = _STATISTICS[finding["measure"] or Measure.Z].format_map(finding)
    return (
        finding["description"],
        statistic,
        f"{finding['p_value']:.3g}",
        f"{finding['corrected_p_value']:.3g}",
        finding["verdict"],
    )
