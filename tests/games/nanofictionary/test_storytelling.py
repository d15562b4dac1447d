import pytest

from companion.games.nanofictionary.cards import CARDS
from companion.games.refusals import Illegal, Malformed, Stale
from tests.games.nanofictionary.bench import CHARACTERS, GAME, RESOLUTIONS, SETTINGS, Bench, ids, outline


def test_the_highest_completion_bonus_tells_first():
    game = Bench().outlined()
    game.move("c", "complete")
    game.refuses(Stale, "not your turn to tell", "c", "tell", text="Too soon.")
    game.move("a", "complete")
    game.move("b", "complete")
    assert game.view()["order"] == list("cab")
    game.refuses(Stale, "not your turn to tell", "a", "tell", text="Me first.")
    for seat in "cab":
        assert (game.state.phase, game.awaited, game.view()["teller"]) == ("storytelling", seat, seat)
        game.tell(seat)
        game.refuses(Stale, "is over", seat, "tell", text="Again.")
    assert game.state.phase == "awards"


def test_a_resolution_is_revealed_when_its_story_is_told():
    game = Bench().to_storytelling()
    assert outline(0)[3] not in str(game.view("b"))
    game.tell("a")
    assert ids(game.story_seen("a")) == ids(game.view()["tales"][0]["cards"]) == outline(0)
    assert outline(1)[3] not in str(game.view("a"))


@pytest.mark.parametrize("text", ["", " \n", "\u200b"])
def test_an_empty_story_is_refused(text):
    Bench().to_storytelling().refuses(Illegal, "empty", "a", "tell", text=text)


@pytest.mark.parametrize("text", ["Hi", "word " * 399 + "end", "<b>ليلى</b> & 李\n{{ x }} 🦙"], ids=len)
def test_55_words_is_no_limit_and_a_story_is_kept_as_typed(text):
    game = Bench().to_storytelling()
    game.move("a", "tell", text=text)
    assert game.view()["tales"][0]["text"] == text


def test_a_story_is_nanofiction_not_megafiction():
    Bench().to_storytelling().refuses(Malformed, "at most 2,000 characters", "a", "tell", text="x" * 2001)


def test_extra_cards_may_be_dropped_and_score_nothing():
    extras = [CHARACTERS[0], CHARACTERS[1], RESOLUTIONS[0]]
    game = Bench().lay("a", story=outline(0) + extras).to_storytelling()
    game.tell("a", drop=extras[1:])
    assert ids(game.view()["discards"])[-2:] == extras[1:]
    game.to_awards().award(a="bc", b="ac", c="ab")
    assert game.points("a")["cards"] == 5
    assert game.result.stories[0].cards == [CARDS[card].text for card in outline(0) + extras[:1]]


def test_one_of_each_plot_device_must_be_kept():
    game = Bench().lay("a", story=[*outline(0), SETTINGS[0]]).to_storytelling()
    game.refuses(Illegal, "at least one Setting", "a", "tell", text="Hi", drop=[outline(0)[1], SETTINGS[0]])
    game.refuses(Illegal, "in your story", "a", "tell", text="Hi", drop=[outline(1)[0]])


def test_the_teller_is_warned_of_each_card_that_cannot_be_found():
    game = Bench().lay("a", story=["n001", "n054", "n092", "n125"]).to_storytelling()
    draft = "Two LLAMAS chased the geese."
    assert GAME.check_draft(game.state, "a", draft) == {"words": 5, "found": ["n001", "n092"]}
    assert GAME.check_draft(game.state, "nobody", draft)["found"] == []


def test_gender_bender_and_schizoid_characters_still_use_their_cards():
    game = Bench().lay("a", story=["n022", "n042", "n011", *outline(0)[1:]]).to_storytelling()
    game.move("a", "tell", text="The merman was secretly a cowgirl, and also one raccoon.")
    assert [card["found"] for card in game.view()["tales"][0]["cards"]] == [True] * 3 + [False] * 3


UNTOLD = outline(0)[1]


def told_without_a_card(players="abc"):
    game = Bench(players, jurors="j", ai="j").to_storytelling()
    game.tell("a", without=[UNTOLD])
    return game


@pytest.mark.parametrize(
    ("players", "challengers", "points"),
    [
        ("abc", "", 4),
        ("abc", "b", 4),
        ("abc", "bc", 3),
        ("abcd", "bc", 3),
        ("abcde", "bc", 4),
        ("abcde", "bce", 3),
    ],
)
def test_a_card_kept_but_not_told_loses_its_point_to_a_majority_of_the_others(players, challengers, points):
    game = told_without_a_card(players)
    for seat in challengers:
        game.move(seat, "challenge", story="a", card=UNTOLD)
    card = game.view()["tales"][0]["cards"][1]
    assert (card["challengers"], card["struck"]) == (list(challengers), points == 3)
    game.to_awards().move("j", "vote", story="a")
    for seat in players:
        game.skip(seat)
    assert (game.points("a")["cards"], game.points("a")["juror_vote"]) == (points, 2)


def test_only_another_player_may_challenge_only_an_unfound_card_and_only_once():
    game = told_without_a_card()
    assert game.moves("c") == [{"type": "challenge", "story": "a", "card": UNTOLD}]
    game.refuses(Illegal, "Only a player", "j", "challenge", story="a", card=UNTOLD)
    game.move("c", "challenge", story="a", card=UNTOLD)
    for seat, story, card in [
        ("c", "a", UNTOLD),
        ("a", "a", UNTOLD),
        ("b", "a", outline(0)[0]),
        ("a", "b", outline(1)[0]),
    ]:
        game.refuses(Illegal, "You can challenge", seat, "challenge", story=story, card=card)


def test_challenges_close_with_a_players_own_awards():
    game = told_without_a_card().to_awards()
    game.award(b="ac")
    game.refuses(Illegal, "before you give your awards", "b", "challenge", story="a", card=UNTOLD)
    assert game.moves("c", "challenge")
