"""Rank correlations and shares, each with its 95% interval."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from scipy.stats import binomtest, rankdata

RESAMPLES = 1000
FEWEST_GROUPS = 10  # resampling fewer whole groups says next to nothing, so their rows are resampled singly
NO_LEAD = 0.05  # a lead that is surely smaller than this is of no use to anyone
_TINY = 1e-9

Verdict = Literal["better", "unclear", "no better"]
Numbers = NDArray[np.float64]


class Estimate(BaseModel):
    value: float
    low: float
    high: float


class Comparison(BaseModel):
    juror: Estimate
    word_count: Estimate | None  # None when every story is as long as the next
    lead: Estimate  # the juror's over word count, on the same resamples
    word_count_held_equal: Estimate | None = None
    resampled: Literal["rows", "groups"]
    verdict: Verdict


def rank_agreement(
    marks: Sequence[float], scores: Sequence[float], words: Sequence[int], groups: Sequence[Hashable]
) -> Comparison:
    """Spearman's, for marks and scores that both vary. A row with no group is a group of its own."""
    table = np.array([marks, scores, words], dtype=float)
    members = _members(groups)
    whole = _correlations(table)
    drawn = np.array([_correlations(table[:, rows]) for rows in _resamples(members)])
    juror, baseline, lead, held_equal = (_estimate(value, drawn[:, at]) for at, value in enumerate(whole))
    varies = len(set(words)) > 1
    return Comparison(
        juror=juror,
        word_count=baseline if varies else None,
        lead=lead,
        word_count_held_equal=held_equal if varies else None,
        resampled="groups" if len(members) < len(groups) else "rows",
        verdict=_verdict(juror, lead, chance=0),
    )


def pair_agreement(juror: Sequence[bool], longer: Sequence[bool], groups: Sequence[Hashable]) -> Comparison:
    """How often each picked the right ending."""
    gains = np.array(juror, dtype=float) - np.array(longer, dtype=float)
    members = _members(groups)
    lead = _estimate(gains.mean(), np.array([gains[rows].mean() for rows in _resamples(members)]))
    share = _share(juror)
    return Comparison(
        juror=share,
        word_count=_share(longer),
        lead=lead,
        resampled="groups" if len(members) < len(groups) else "rows",
        verdict=_verdict(share, lead, chance=0.5),
    )


def _verdict(juror: Estimate, lead: Estimate, chance: float) -> Verdict:
    """Word count can do worse than a guess, and beating it then is not enough."""
    if lead.low > 0 and juror.low > chance:
        return "better"
    return "no better" if min(lead.high, juror.high - chance) < NO_LEAD else "unclear"


def _share(hits: Sequence[bool]) -> Estimate:
    low, high = binomtest(sum(hits), len(hits)).proportion_ci(method="wilson")
    return Estimate(value=round(sum(hits) / len(hits), 4), low=round(low, 4), high=round(high, 4))


def _estimate(value: float, drawn: Numbers) -> Estimate:
    low, high = np.percentile(drawn, [2.5, 97.5])
    return Estimate(value=round(value, 4), low=round(low, 4), high=round(high, 4))


def _correlations(table: Numbers) -> tuple[float, float, float, float]:
    """Juror, word count, the lead, and the juror with word count held equal. A constant gives 0."""
    ranks = rankdata(table, axis=1)
    marks, scores, words = ranks - ranks.mean(axis=1, keepdims=True)
    juror, baseline = _cosine(marks, scores), _cosine(marks, words)
    rest = [each - words * (each @ words) / max(words @ words, _TINY) for each in (marks, scores)]
    return juror, baseline, juror - baseline, _cosine(*rest)


def _cosine(first: Numbers, second: Numbers) -> float:
    sizes = float(first @ first), float(second @ second)
    return float(first @ second / np.sqrt(sizes[0] * sizes[1])) if min(sizes) > _TINY else 0.0


def _members(groups: Sequence[Hashable]) -> list[list[int]]:
    members: dict[Hashable, list[int]] = {}
    for row, group in enumerate(groups):
        members.setdefault(group or (row,), []).append(row)
    return list(members.values()) if len(members) >= FEWEST_GROUPS else [[row] for row in range(len(groups))]


def _resamples(members: list[list[int]]) -> Iterator[NDArray[np.intp]]:
    chance, count = np.random.default_rng(0), len(members)
    rows = np.concatenate(members)
    group_of = np.repeat(np.arange(count), [len(each) for each in members])
    for _ in range(RESAMPLES):
        times = np.bincount(chance.integers(count, size=count), minlength=count)
        yield np.repeat(rows, times[group_of])
