import pytest

from companion.games.refusals import Illegal, Stale
from tests.games.nanofictionary.bench import CHARACTERS, GAME, Bench, outline


def test_awards_wait_for_the_last_story():
    game = Bench(jurors="j", ai="j").to_storytelling()
    game.tell("a")
    game.tell("b")
    game.refuses(Stale, "after the last story", "a", "award", grand_prize="b", runner_up="c")
    game.refuses(Stale, "after the last story", "j", "vote", story="a")


@pytest.mark.parametrize(
    ("grand_prize", "runner_up", "reason"),
    [
        ("a", "b", "yourself"),
        ("b", "a", "yourself"),
        ("b", "b", "both of your awards"),
        ("b", None, "Choose a story for your Runner-Up"),
        (None, "b", "Choose a story for your Grand Prize"),
        ("b", "nobody", "can only go to a story"),
    ],
)
def test_voting_gives_both_prizes_to_two_other_players(grand_prize, runner_up, reason):
    Bench().to_awards().refuses(Illegal, reason, "a", "award", grand_prize=grand_prize, runner_up=runner_up)


def test_awards_are_given_once():
    game = Bench().to_awards()
    game.award(a="bc")
    game.refuses(Stale, "no award left", "a", "award", grand_prize="c", runner_up="b")


def test_awards_and_votes_stay_secret_until_the_last_is_in():
    one, other = (Bench(jurors="j", ai="j").to_awards() for _ in range(2))
    one.award(a="bc", b="ac")
    one.move("j", "vote", story="a")
    other.award(a="cb", b="ca")
    other.move("j", "vote", story="b")
    assert one.view("c") == other.view("c") and one.view() == other.view()
    assert (one.view()["voted"], one.result) == (list("abj"), None)
    one.award(c="ab")
    assert [given["grand_prize"] for given in one.view()["outcome"]["awards"]] == list("baa")


def test_you_must_be_eligible_to_win_but_an_incomplete_story_is_told_and_scores_its_cards():
    game = Bench(jurors="j", ai="j").lay("c", story=outline(2)[:3]).to_awards()
    game.refuses(Illegal, "all four plot devices", "a", "award", grand_prize="c", runner_up="b")
    game.refuses(Illegal, "all four plot devices", "a", "award", grand_prize="b", runner_up="c")
    game.refuses(Illegal, "all four plot devices", "j", "vote", story="c")
    game.move("j", "vote", story="a")
    game.award(a="b", b="a", c="ba")
    assert game.result.scores == {"a": 4 + 3 + 3 + 1 + 2, "b": 4 + 2 + 6, "c": 3 + 1}
    assert [story.seat for story in game.result.stories] == list("abc")


def test_the_grand_prize_goes_first_and_a_prize_left_over_is_void():
    game = Bench().lay("c", story=outline(2)[:1]).to_awards()
    assert game.moves("a") == [{"type": "award", "grand_prize": "b", "runner_up": None}]
    game.refuses(Illegal, "your Grand Prize", "a", "award", grand_prize=None, runner_up="b")


def test_the_game_ends_even_when_no_story_is_eligible():
    game = Bench(jurors="j", ai="j").to_storytelling()
    for seat in "abc":
        game.skip(seat)
    game.award(a="", b="", c="")
    assert (game.result.scores, game.result.stories) == ({"a": 3, "b": 2, "c": 1}, [])


def test_scoring_phase_example_comes_to_twenty():
    """Dave is d: six players, three characters, third to go out."""
    game = Bench("abcdef", jurors="j")
    plans = {seat: outline(number) for number, seat in enumerate("abcdef")}
    plans["d"] += CHARACTERS[:2]
    for turn in range(6):
        for seat, cards in plans.items():
            game.play(seat, cards[turn]) if turn < len(cards) else game.idle(seat)
    for seat in "abdcef":
        game.move(seat, "complete")
    game.agree("abcdef", "j")
    game.to_awards().award(a="de", b="df", c="ed", e="fd", f="ca", d="bc")
    game.move("j", "vote", story="d")
    assert game.points("d") == {
        "cards": 6,
        "completion_bonus": 4,
        "grand_prize": 6,
        "runner_up": 2,
        "juror_vote": 2,
    }
    assert (game.result.scores["d"], game.result.winners) == (20, ["d"])
    assert not game.view()["outcome"]["tie_break"]


def test_honorable_mentions_are_worth_nothing():
    game = Bench("abcd").to_awards()
    game.award(a="bc", b="ac", c="ab", d="ab")
    assert game.result.scores["d"] == 4 + 1


def test_breaking_ties_favours_whoever_finished_first():
    game = Bench().lay("b", story=[*outline(1), CHARACTERS[0]]).outlined()
    for seat in "cba":
        game.move(seat, "complete")
    game.to_awards().award(a="bc", b="ca", c="ab")
    assert game.result.scores == {"a": 9, "b": 11, "c": 11}
    assert game.result.winners == game.view()["outcome"]["winners"] == ["c"]
    assert game.view()["outcome"]["tie_break"]


def test_the_result_names_the_model_behind_a_story_and_nothing_follows_it():
    game = Bench(ai="c").to_awards()
    game.award(a="bc", b="ac", c="ab")
    assert [story.model for story in game.result.stories] == [None, None, "some-model"]
    game.refuses(Stale, "game is over", "a", "complete")
    assert GAME.reseat(game.state, [], 0) == game.state
