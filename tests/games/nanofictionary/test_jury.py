from companion.games.refusals import Illegal, Stale
from tests.games.nanofictionary.bench import GAME, Bench


def statuses(game):
    return {juror["seat"]: juror["status"] for juror in game.view()["jurors"]}


def test_recruiting_jurors_starts_with_storytelling():
    game = Bench(jurors="j")
    assert not game.moves("a", "consent")
    game.refuses(Stale, "not waiting", "a", "consent", juror="j", agree=True)
    assert [move["agree"] for move in game.to_storytelling().moves("b")] == [True, False]


def test_every_person_playing_must_agree_to_a_juror_and_ai_seats_are_not_asked():
    game = Bench(jurors="j", ai="c").to_storytelling()
    game.agree("a", "j")
    assert statuses(game) == {"j": "waiting"}
    for seat in "ac":
        game.refuses(Stale, "not waiting", seat, "consent", juror="j", agree=True)
    game.agree("b", "j")
    assert statuses(game) == {"j": "seated"}


def test_one_no_refuses_a_juror():
    game = Bench(jurors="jk").to_storytelling()
    game.agree("ab", "j")
    game.move("c", "consent", juror="j", agree=False)
    game.agree("abc", "k")
    assert statuses(game) == {"j": "refused", "k": "seated"}
    game.to_awards().refuses(Illegal, "all the players agreed", "j", "vote", story="a")
    assert game.awaited == "abck"


def test_an_ai_juror_counts_as_agreed_only_when_chosen_in_the_lobby():
    game = Bench(jurors="j", ai="j")
    game.sit("k", "juror", ai=True)
    assert statuses(game.to_storytelling()) == {"j": "seated", "k": "waiting"}


def test_a_table_with_no_person_playing_seats_any_juror():
    assert statuses(Bench(jurors="j", ai="abc").to_storytelling()) == {"j": "seated"}


def test_the_jury_closes_with_the_first_story():
    assert GAME.open_roles(None) == ["player", "juror", "spectator"]
    game = Bench().to_storytelling()
    game.skip("a")
    assert GAME.open_roles(game.state) == ["juror", "spectator"]
    game.tell("b")
    assert GAME.open_roles(game.state) == ["spectator"]
    game.sit("j", "juror")
    assert statuses(game) == {}


def test_stories_go_on_while_a_juror_waits_but_the_game_does_not_end():
    game = Bench(jurors="j").to_awards()
    game.award(a="bc", b="ac", c="ab")
    game.refuses(Illegal, "all the players agreed", "j", "vote", story="a")
    assert (game.result, game.awaited) == (None, "abc")
    game.agree("abc", "j")
    game.move("j", "vote", story="a")
    assert game.points("a")["juror_vote"] == 2


def test_jury_awards_are_two_pennies_from_each_juror_to_one_story():
    game = Bench(jurors="jkl", ai="jkl").to_awards()
    assert [move["story"] for move in game.moves("j")] == list("abc")
    game.move("j", "vote", story="c")
    game.refuses(Stale, "no award left", "j", "vote", story="b")
    game.move("k", "vote", story="c")
    game.move("l", "vote", story="b")
    game.award(a="bc", b="ac", c="ab")
    assert [game.points(seat)["juror_vote"] for seat in "abc"] == [0, 2, 4]
    assert set(game.result.scores) == set("abc")


def test_players_have_no_pennies_and_jurors_no_prizes():
    game = Bench(jurors="j", ai="j").to_awards()
    game.refuses(Illegal, "Only a juror", "a", "vote", story="b")
    game.refuses(Illegal, "Only a player", "j", "award", grand_prize="a", runner_up="b")


def test_a_jurors_reason_and_marks_are_shown_at_the_end():
    game = Bench(jurors="j", ai="j").to_awards()
    game.refuses(Illegal, "players' stories", "j", "vote", story="a", marks={"j": {"sense": 3}})
    game.move("j", "vote", model="some-model", story="a", reason="Brisk.", marks={"a": {"sense": 4.5}})
    assert "Brisk" not in str(game.view("a"))
    game.award(a="bc", b="ac", c="ab")
    assert game.view()["outcome"]["votes"] == [
        {"seat": "j", "story": "a", "reason": "Brisk.", "marks": {"a": {"sense": 4.5}}, "model": "some-model"}
    ]
