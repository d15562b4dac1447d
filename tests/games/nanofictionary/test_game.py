import pytest

from companion.games.refusals import Illegal, Stale
from tests.games.nanofictionary.bench import BRAINSTORMS, GAME, PLAGIARIZES, Bench, outline


def test_nobody_has_a_deadline_unless_the_table_chose_a_timer():
    assert Bench().deadlines == dict.fromkeys("abc")


@pytest.mark.parametrize("options", [{"turn_seconds": 9}, {"turn_seconds": 601}, {"turn_second": 30}])
def test_bad_options_are_refused(options):
    with pytest.raises(ValueError, match="turn_second"):
        GAME.options(**options)


def test_the_timer_starts_again_with_each_turn_not_each_move():
    game = Bench(turn_seconds=30)
    game.now = 110
    game.idle("a")
    assert game.deadlines == {"b": 130, "c": 130}
    game.idle("bc")
    assert game.deadlines == dict.fromkeys("abc", 140)


def test_each_telling_gets_six_turns_of_time_and_the_awards_two():
    game = Bench(turn_seconds=30)
    game.now = 200
    assert game.to_storytelling().deadlines == {"a": 380}
    game.now = 300
    game.tell("a")
    assert game.deadlines == {"b": 480}
    game.now = 400
    assert game.to_awards().deadlines == dict.fromkeys("abc", 460)


def test_the_awards_allow_for_reading_the_ai_stories():
    game = Bench(ai="c", turn_seconds=30).to_storytelling()
    game.tell("a")
    game.tell("b")
    game.move("c", "tell", model="fake", text="word " * 100)
    assert game.deadlines == {"a": 190, "b": 190, "c": None}


def test_ai_seats_are_never_timed():
    game = Bench(jurors="j", ai="cj", turn_seconds=30).to_awards()
    assert game.deadlines == {"a": 167, "b": 167, "c": None, "j": None}


def test_a_question_about_a_juror_is_not_timed_until_the_awards_and_the_juror_gets_the_whole_time():
    game = Bench(jurors="j", turn_seconds=30).to_storytelling()
    assert game.deadlines == {"a": 280, "b": None, "c": None}
    game.to_awards().award(a="bc", b="ac", c="ab")
    game.agree("ab", "j")
    assert game.deadlines == {"c": 160}
    game.now = 159
    game.agree("c", "j")
    assert game.deadlines == {"j": 219}


def test_a_skipped_turn_discards_the_newest_card_and_leaves_the_story():
    game = Bench().outlined()
    hand = game["a"].hand
    game.skip("a")
    assert (game["a"].hand, game.state.discards, game["a"].cards) == (hand[:5], hand[5:], outline(0))
    assert game.view()["players"][0]["deed"]["type"] == "timeout"
    with pytest.raises(Stale, match="not waiting for that seat"):
        game.skip("a")


def test_a_skipped_turn_closes_a_brainstorm_and_pays_what_is_owed():
    game = Bench().outlined().lay("a", [BRAINSTORMS[0]]).lay("b", [PLAGIARIZES[0]])
    game.move("a", "brainstorm", card=BRAINSTORMS[0])
    game.move("b", "plagiarize", card=PLAGIARIZES[0], target=outline(0)[0])
    game.skip("a")
    assert (len(game["a"].hand), game["a"].ideas, game["a"].owes) == (5, (), 0)
    assert len(game.state.discards) == 2 + 3 + 1


def test_a_skipped_teller_scores_no_cards_and_wins_no_prize():
    game = Bench().to_storytelling()
    game.skip("a", draft="  ")
    game.to_awards().refuses(Illegal, "was told", "b", "award", grand_prize="a", runner_up="c")
    game.award(a="bc", b="c", c="b")
    assert game.result.scores["a"] == 3
    assert [story.seat for story in game.result.stories] == ["b", "c"]


def test_a_skipped_tellers_draft_counts_as_handed_in():
    game = Bench().to_storytelling()
    game.skip("a", draft="Once upon a ti")
    assert game.view()["tales"][0]["text"] == "Once upon a ti"
    assert game["a"].eligible and game.awaited == "b"


def test_a_skipped_voter_gives_nothing_and_raises_no_objection_to_a_juror():
    game = Bench(jurors="j").to_awards()
    for seat in "abcj":
        game.skip(seat)
    assert game.view()["jurors"] == [{"seat": "j", "status": "seated"}]
    assert game.result.scores == {"a": 7, "b": 6, "c": 5}


def test_the_ai_takes_over_a_seat_with_its_cards_and_its_owner_can_come_back():
    game = Bench().outlined()
    before = game.state
    game.sit("a", ai=True)
    assert game.awaited == "bc" and game.view("a") == GAME.view(before, "a")
    game.sit("a")
    assert game.state == before


def test_whoever_comes_back_gets_the_whole_time():
    game = Bench(turn_seconds=30).to_storytelling()
    game.sit("a", ai=True)
    game.now = 900
    game.sit("a")
    assert game.deadlines == {"a": 1080}


def test_a_spectator_or_a_takeover_does_not_move_the_deadline():
    game = Bench(turn_seconds=30)
    game.now = 120
    game.sit("s", "spectator")
    game.sit("c", ai=True)
    assert game.deadlines == {"a": 130, "b": 130}


def test_a_juror_is_seated_when_the_ai_takes_over_the_one_who_had_not_answered():
    game = Bench(jurors="j").to_storytelling()
    game.agree("ab", "j")
    game.sit("c", ai=True)
    assert game.view()["jurors"] == [{"seat": "j", "status": "seated"}]


def test_the_game_ends_when_the_last_juror_awaited_leaves():
    game = Bench(jurors="j", ai="j").to_awards()
    game.award(a="bc", b="ac", c="ab")
    game.leave("j")
    assert game.result.winners == ["a"]
