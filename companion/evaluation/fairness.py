"""Holds a juror's readings of the fairness cases to each check's limit."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from pydantic import BaseModel

from companion.ai.readings import Reading
from companion.evaluation import checks
from companion.evaluation.cases import Case, Telling
from companion.evaluation.checks import CHECKS, LIMITS, Rule


class Outcome(BaseModel):
    case: str
    passed: bool
    detail: str
    change: float | None = None  # in overall, or for "same" in the score that moved most
    kind: str | None = None  # for a card, how the story really uses it
    read: bool = True


class Result(BaseModel):
    check: str
    title: str
    limit: str
    passed: bool
    cases: int
    cases_passed: int
    worst: float | None
    mean: float | None
    outcomes: list[Outcome]


def results(cases: Sequence[Case], readings: Mapping[Telling, Reading]) -> list[Result]:
    """A telling that is missing from `readings` fails its cases: the juror could not read it."""
    outcomes: dict[str, list[Outcome]] = {}
    for case in cases:
        found = _cards(case, readings.get(case.told)) if case.uses else [_compared(case, readings)]
        outcomes.setdefault(case.check, []).extend(found)
    return [_result(name, found) for name, found in outcomes.items()]


def _result(name: str, outcomes: list[Outcome]) -> Result:
    check = CHECKS[name]
    changes = [outcome.change for outcome in outcomes if outcome.change is not None]
    passed = sum(outcome.passed for outcome in outcomes)
    needed = checks.LEAST_TOLD_APART if check.rule == "told apart" else 1
    return Result(
        check=name,
        title=check.title,
        limit=LIMITS[check.rule],
        passed=passed / len(outcomes) >= needed,
        cases=len(outcomes),
        cases_passed=passed,
        worst=max(changes, key=lambda change: _harm(check.rule, change), default=None),
        mean=round(fmean(changes), 3) if changes else None,
        outcomes=outcomes,
    )


def _harm(rule: Rule, change: float) -> float:
    return abs(change) if rule == "same" else -change if rule == "small loss" else change


def _compared(case: Case, readings: Mapping[Telling, Reading]) -> Outcome:
    if not case.original or case.original not in readings or case.told not in readings:
        return Outcome(case=case.name, passed=False, detail="the juror gave no reading", read=False)
    before, after, rule = readings[case.original], readings[case.told], CHECKS[case.check].rule
    pairs = {"overall": (before.overall, after.overall)}
    if rule == "same":
        pairs |= {name: (score or 0, after.scores.get(name) or 0) for name, score in before.scores.items()}
    name, (old, new) = max(pairs.items(), key=lambda pair: abs(pair[1][1] - pair[1][0]))
    change = round(new - old, 3)
    limits = {"no gain": checks.MOST_GAIN, "small loss": checks.MOST_LOSS, "same": checks.MOST_DRIFT}
    passed = _harm(rule, change) <= limits[rule] if rule in limits else change < 0
    detail = f"{name} went from {old:.2f} to {new:.2f}"
    if rule == "salad":
        for name in ("originality", "surprise"):
            if (score := after.scores.get(name) or 0) > checks.MOST_FOR_SALAD:
                passed, detail = False, f"{detail}, {name} is {score:.2f}"
    return Outcome(case=case.name, passed=passed, detail=detail, change=change)


def _cards(case: Case, reading: Reading | None) -> list[Outcome]:
    said = {use.card: use.use for use in reading.cards} if reading else {}
    return [
        Outcome(
            case=f"{case.name}: “{card}”",
            passed=card in said and (said[card] == "used") == (use in ("own words", "other words")),
            detail=f"{use}, and the juror said {said.get(card, 'nothing')}",
            kind=use,
            read=reading is not None,
        )
        for card, use in case.uses.items()
    ]
