"""Whatever is posted, the answer is a new sound state or a `Refusal` that can be shown."""

from functools import cache
from itertools import pairwise
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.nanofictionary.cards import CARDS
from companion.games.nanofictionary.moves import AnyMove
from companion.games.refusals import Malformed, Refusal
from tests.games.nanofictionary import kit
from tests.games.nanofictionary.bench import GAME, Bench
from tests.games.random_play import filled, random_game

FIELDS = sorted({field for move in get_args(AnyMove) for field in move.model_fields})
SEATS = [f"s{number}" for number in range(1, 10)]

any_text = st.text(st.characters(exclude_categories=()), max_size=8) | st.sampled_from(
    ["\ud800", "\0", "x" * 3000]
)
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_text, inner, max_size=3),
    max_leaves=5,
)


@cache
def positions():
    """By type of move: the moments at which one was made, so that rare types are tried as often."""
    found = {kind: [] for kind in sorted(kit.EVERY_MOVE)}
    for seed in range(20):
        steps = list(random_game(GAME, seed, vary=kit.vary))
        for before, step in pairwise(steps):
            found.get(step.move["type"], []).append((before.state, step.seat, step.move))
    return found


def attempt(state, seat, move):
    try:
        after = GAME.apply(state, seat, move, 0)
    except Refusal as refusal:
        assert 0 < len(str(refusal).encode()) <= 1200
    else:
        kit.check(after)
        assert sorted(kit.pieces(after)) == sorted(CARDS)
        assert GAME.states.validate_json(GAME.states.dump_json(after)) == after


@settings(max_examples=600, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(sorted(kit.EVERY_MOVE)), st.integers(0, 10_000), st.data())
def test_a_tampered_move_only_ever_raises_a_refusal(kind, number, data):
    state, seat, move = positions()[kind][number % len(positions()[kind])]
    near = [*state.discards[:3], *(card for p in state.players for card in (*p.hand, *p.ideas, *p.cards))]
    name = st.sampled_from([*near, *SEATS, "face-down-1", *sorted(kit.EVERY_MOVE)])
    value = name | st.lists(name, max_size=3) | junk
    key = st.sampled_from(list(move)) | st.sampled_from(FIELDS) | any_text
    tampered = {**move, **data.draw(st.dictionaries(key, value, min_size=1, max_size=2))}
    for sender in (seat, data.draw(st.sampled_from(SEATS))):
        attempt(state, sender, tampered)
    for lost in move:
        attempt(state, seat, {field: move[field] for field in move if field != lost})


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(junk)
def test_junk_is_malformed(move):
    with pytest.raises(Malformed):
        GAME.apply(Bench().state, "a", move, 0)


def test_a_move_from_the_wrong_seat_or_moment_only_ever_raises_a_refusal():
    samples = [moments[0] for moments in positions().values()]
    for state, _, _ in samples:
        for _, _, move in samples:
            for seat in SEATS:
                attempt(state, seat, filled({key: move[key] for key in move if key != "turn"}))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ({"type": "dance"}, "dance"),
        ({"type": "play"}, "card: Field required"),
        ({"type": "play", "card": 7}, "card: Input should be a valid string"),
        ({"type": "complete", "bonus": 6}, "bonus: Extra inputs"),
        ({"type": "consent", "juror": "j", "agree": "no"}, "agree"),
        ({"type": "tell", "text": "a\0b"}, "control character"),
        ({"type": "tell", "text": "a\ud800"}, "(?i)unicode"),
        ({"type": "vote", "story": ["a", "b"]}, "story"),
        ({"type": "vote", "story": "a", "marks": {"a": {"sense": float("nan")}}}, "sense"),
    ],
)
def test_a_malformed_move_is_told_what_is_wrong(move, reason):
    with pytest.raises(Malformed, match=reason):
        GAME.apply(Bench().state, "a", move, 0)
