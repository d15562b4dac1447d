import numpy as np
import pytest
from scipy.stats import spearmanr

from companion.evaluation.estimates import pair_agreement, rank_agreement


def noise(seed, count=80):
    return np.random.default_rng(seed).normal(size=count)


def width(estimate):
    return estimate.high - estimate.low


MARKS, ALONE = noise(1).round(), [""] * 80


def test_the_figures_match_scipy_and_the_formula_for_a_partial_correlation():
    scores, words = MARKS + noise(2), (50 + 5 * (MARKS + noise(3))).round()
    found = rank_agreement(MARKS, scores, words, ALONE)
    juror, baseline, shared = (
        spearmanr(*pair)[0] for pair in ((MARKS, scores), (MARKS, words), (scores, words))
    )
    partial = (juror - baseline * shared) / np.sqrt((1 - baseline**2) * (1 - shared**2))
    assert found.juror.value == pytest.approx(juror, abs=1e-4)
    assert found.word_count.value == pytest.approx(baseline, abs=1e-4)
    assert found.word_count_held_equal.value == pytest.approx(partial, abs=1e-4)
    assert found.juror.low < juror < found.juror.high
    assert found == rank_agreement(MARKS, scores, words, ALONE)


@pytest.mark.parametrize(
    ("scores", "words", "verdict"),
    [
        (MARKS + noise(2) / 3, noise(3), "better"),
        (MARKS + noise(2), MARKS + noise(3), "unclear"),
        (noise(2), MARKS + noise(3) / 3, "no better"),
        (MARKS + noise(2), MARKS + noise(2), "no better"),
        (-MARKS + noise(2), -MARKS, "no better"),  # ahead of word count, but behind a guess
    ],
)
def test_verdicts(scores, words, verdict):
    assert rank_agreement(MARKS, scores, words, ALONE).verdict == verdict


def test_copies_within_a_group_do_not_narrow_the_interval():
    columns = [np.repeat(each[:20], 8) for each in (MARKS, MARKS + noise(2), noise(3))]
    grouped = rank_agreement(*columns, [f"prompt {row // 8}" for row in range(160)])
    two_classes = rank_agreement(*columns, [f"class {row % 2}" for row in range(160)])
    assert (grouped.resampled, two_classes.resampled) == ("groups", "rows")
    assert width(grouped.juror) > 2 * width(two_classes.juror) > 0


def test_what_hardly_varies_gives_no_nan():
    found = rank_agreement([1] * 9 + [2], [3] * 9 + [4], [50] * 10, [""] * 10)
    assert (found.juror.value, found.juror.low, found.verdict) == (1, 0, "unclear")
    assert found.word_count is found.word_count_held_equal is None


def test_a_juror_that_only_counts_words_has_nothing_left_with_them_held_equal():
    words = MARKS + noise(2)
    assert rank_agreement(MARKS, words * 2, words, ALONE).word_count_held_equal.value == 0


def test_a_share_has_wilsons_interval():
    found = pair_agreement([True] * 90 + [False] * 10, [True, False] * 50, [""] * 100)
    assert found.juror.model_dump() == {"value": 0.9, "low": 0.8256, "high": 0.9448}
    assert (found.word_count.value, found.lead.value, found.verdict) == (0.5, 0.4, "better")
