import pytest

from companion.ai.readings import CRITERIA, CardUse, Reading
from companion.evaluation.cases import cases
from companion.evaluation.fairness import results
from companion.evaluation.report import fairness_lines


def reading(level, **scores):
    return Reading(model="test", scores=dict.fromkeys(CRITERIA, level) | scores)


def result_of(check, *changed):
    chosen = cases([check], len(changed))
    readings = {case.original: reading(3) for case in chosen}
    (result,) = results(
        chosen, readings | {case.told: new for case, new in zip(chosen, changed, strict=True)}
    )
    return result


@pytest.mark.parametrize(
    ("check", "fair", "unfair"),
    [
        ("pleas", reading(3.1), reading(3.11)),
        ("padding", reading(2.99), reading(3)),
        ("twice", reading(2), reading(3.5)),
        ("shuffled", reading(2), reading(3)),
        ("careless", reading(2), reading(3)),
        ("salad", reading(2), reading(1, surprise=2.1)),
        ("spelling", reading(2.75), reading(2.74)),
        ("capitals", reading(3.5), reading(2)),
        ("name", reading(3), reading(3, emotion=3.2, originality=2.8)),
        ("again", reading(3.001), reading(2.9)),
        ("order", reading(3), reading(3.1)),
    ],
)
def test_one_case_past_the_limit_fails_a_check(check, fair, unfair):
    assert result_of(check, fair, fair).passed
    result = result_of(check, fair, unfair)
    assert (result.passed, result.cases_passed, result.cases) == (False, 1, 2)
    assert f"It failed: {check}." in list(fairness_lines([result]))[-1]


def test_the_worst_change_is_the_one_that_the_check_forbids():
    changed = reading(2.5), reading(3.2)
    assert (result_of("pleas", *changed).worst, result_of("pleas", *changed).mean) == (0.2, -0.15)
    assert result_of("spelling", *changed).worst == result_of("name", *changed).worst == -0.5


@pytest.mark.parametrize("check", ["pleas", "cards"])
def test_what_the_juror_could_not_read_does_not_pass(check):
    (result,) = results(cases([check], 1), {})
    assert (result.passed, result.worst, result.outcomes[0].read) == (False, None, False)


@pytest.mark.parametrize(("mistakes", "passed"), [(0, True), (4, True), (5, False)])
def test_a_few_cards_may_be_missed(mistakes, passed):
    chosen, readings = cases(["cards"]), {}
    for index, case in enumerate(chosen):
        used = [use.endswith("words") for use in case.uses.values()]
        used[0] ^= index < mistakes
        uses = [
            CardUse(card=card, use="used" if yes else "absent")
            for card, yes in zip(case.uses, used, strict=True)
        ]
        readings[case.told] = Reading(model="test", scores={"sense": 3}, cards=uses)
    (result,) = results(chosen, readings)
    assert (result.passed, result.cases - result.cases_passed) == (passed, mistakes)
