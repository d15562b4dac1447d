import pytest

from companion.games.refusals import Illegal, Stale
from tests.games.nanofictionary.bench import (
    BRAINSTORMS,
    CHARACTERS,
    COMPLICATIONS,
    PLAGIARIZES,
    PROBLEMS,
    RESOLUTIONS,
    SETTINGS,
    UNCRUMPLES,
    Bench,
    ids,
    outline,
)

COMPLICATION, BRAINSTORM, PLAGIARIZE, UNCRUMPLE = (
    COMPLICATIONS[0],
    BRAINSTORMS[0],
    PLAGIARIZES[0],
    UNCRUMPLES[0],
)


def test_an_action_needs_its_own_card():
    Bench().lay("a", [UNCRUMPLE]).refuses(Illegal, "not the Brainstorm", "a", "brainstorm", card=UNCRUMPLE)


@pytest.mark.parametrize("cards", [SETTINGS, PROBLEMS, RESOLUTIONS])
def test_complication_adds_a_second_of_a_kind_and_the_hand_is_refilled(cards):
    game = Bench().lay("a", [COMPLICATION, cards[1]], story=[cards[0]])
    game.move("a", "complication", card=COMPLICATION, device=cards[1])
    assert game["a"].cards == cards[:2]
    assert game.state.discards == (COMPLICATION,) and len(game["a"].hand) == 5


@pytest.mark.parametrize(
    ("story", "device"),
    [([], SETTINGS[0]), (SETTINGS[:2], SETTINGS[2]), (CHARACTERS[:1], CHARACTERS[1]), ([], BRAINSTORM)],
    ids=["a first", "a third", "a character", "an action"],
)
def test_complication_adds_nothing_else(story, device):
    game = Bench().lay("a", [COMPLICATION, device], story)
    assert not game.moves("a", "complication")
    game.refuses(Illegal, "adds a second", "a", "complication", card=COMPLICATION, device=device)


def brainstorming(players="abc"):
    game = Bench(players).lay("a", [BRAINSTORM], story=[SETTINGS[0]])
    game.pile(deck=[SETTINGS[1], UNCRUMPLE, PROBLEMS[0], *game.state.deck])
    game.move("a", "brainstorm", card=BRAINSTORM)
    return game


@pytest.mark.parametrize("players", ["abc", "abcdef"])
def test_brainstorm_shows_its_player_as_many_cards_as_there_are_players(players):
    game = brainstorming(players)
    assert len(game.view("a")["ideas"]) == len(players)
    assert game.view("b")["ideas"] == []


def test_brainstorm_keeps_one_plot_device_which_replaces_its_kind_and_discards_the_rest():
    game = brainstorming()
    assert [move["idea"] for move in game.moves("a")] == [SETTINGS[1], PROBLEMS[0], None]
    game.move("a", "keep_idea", idea=SETTINGS[1])
    assert game["a"].cards == [SETTINGS[1]]
    assert set(game.state.discards) == {BRAINSTORM, UNCRUMPLE, PROBLEMS[0], SETTINGS[0]}
    assert game.awaited == "bc" and len(game["a"].hand) == 5


def test_brainstorm_may_keep_nothing():
    game = brainstorming()
    game.move("a", "keep_idea", idea=None)
    assert game["a"].cards == [SETTINGS[0]] and len(game.state.discards) == 4


def test_brainstorm_must_be_finished_with_one_of_its_own_plot_devices():
    game = brainstorming()
    game.refuses(Illegal, "Only a Character", "a", "keep_idea", idea=UNCRUMPLE)
    game.refuses(Illegal, "not one of your", "a", "keep_idea", idea=game["a"].hand[0])
    game.refuses(Illegal, "Finish your Brainstorm", "a", "play", card=game["a"].hand[0])
    game.refuses(Stale, "no Brainstorm open", "b", "keep_idea", idea=None)


def test_brainstorm_with_nothing_left_to_draw_still_ends():
    game = Bench().lay("a", [BRAINSTORM]).pile(deck=[])
    game.move("a", "brainstorm", card=BRAINSTORM)
    game.move("a", "keep_idea", idea=None)
    assert game.awaited == "bc"


def robbed(game=None):
    game = (game or Bench()).lay("a", [PLAGIARIZE], story=[SETTINGS[0]]).lay("b", story=[SETTINGS[1]])
    game.move("a", "plagiarize", card=PLAGIARIZE, target=SETTINGS[1])
    return game


def test_plagiarize_takes_a_card_which_replaces_its_kind_and_the_victim_draws():
    game = robbed()
    assert (game["a"].cards, game["b"].cards) == ([SETTINGS[1]], [])
    assert game.state.discards == (PLAGIARIZE, SETTINGS[0])
    assert (len(game["b"].hand), game.view("b")["owes"]) == (7, 1)
    assert game.view()["players"][0]["deed"]["victim"] == "b"


def test_plagiarize_takes_a_face_down_resolution_blind():
    game = Bench().lay("a", [PLAGIARIZE]).lay("b", story=[RESOLUTIONS[0]])
    assert [move["target"] for move in game.moves("a", "plagiarize")] == ["face-down-1"]
    for guess in RESOLUTIONS[:2]:  # right or wrong, a guess learns nothing
        game.refuses(Stale, "cannot be taken", "a", "plagiarize", card=PLAGIARIZE, target=guess)
    game.move("a", "plagiarize", card=PLAGIARIZE, target="face-down-1")
    assert ids(game.story_seen("a", "a")) == [RESOLUTIONS[0]]
    assert RESOLUTIONS[0] not in str(game.view("c"))


def test_plagiarize_cannot_touch_a_completed_story_or_your_own():
    game = Bench().lay("a", [PLAGIARIZE], story=[SETTINGS[0]]).lay("b", story=outline(1))
    game.move("b", "complete")
    assert not game.moves("a", "plagiarize")
    for target in (SETTINGS[0], outline(1)[0]):
        game.refuses(Stale, "unfinished story", "a", "plagiarize", card=PLAGIARIZE, target=target)


def test_the_victim_discards_one_extra_card_at_their_next_move():
    game = robbed()
    played, extra, *kept = game["b"].hand
    game.refuses(Illegal, "have 1 extra card", "b", "play", card=played, extra=kept[:2])
    game.move("b", "play", card=played, extra=[extra])
    assert list(game["b"].hand) == kept and game["b"].owes == 0
    assert game.state.discards[-1] == extra


def test_an_owed_discard_that_is_not_named_is_the_newest_card():
    game = robbed()
    played, *kept, newest = game["b"].hand
    game.move("b", "play", card=played)
    assert list(game["b"].hand) == kept and game.state.discards[-1] == newest


def test_nobody_waits_for_the_discard_of_a_victim_who_has_already_played():
    game = Bench()
    game.idle("bc")
    robbed(game)
    assert (game.state.turn, len(game["b"].hand), game["b"].owes) == (2, 7, 1)
    game.idle("b")
    assert (len(game["b"].hand), game["b"].owes) == (5, 0)


def test_uncrumple_takes_any_plot_device_from_the_discards_and_replaces_its_kind():
    game = (
        Bench()
        .lay("a", [UNCRUMPLE], story=[PROBLEMS[0]])
        .pile(discards=[PROBLEMS[1], BRAINSTORM, SETTINGS[0]])
    )
    assert [move["target"] for move in game.moves("a", "uncrumple")] == [PROBLEMS[1], SETTINGS[0]]
    game.refuses(Illegal, "Only a Character", "a", "uncrumple", card=UNCRUMPLE, target=BRAINSTORM)
    game.move("a", "uncrumple", card=UNCRUMPLE, target=PROBLEMS[1])
    assert game["a"].cards == [PROBLEMS[1]]
    assert game.state.discards == (BRAINSTORM, SETTINGS[0], UNCRUMPLE, PROBLEMS[0])


@pytest.mark.parametrize(
    ("action", "cards", "target"),
    [
        ("uncrumple", UNCRUMPLES, PROBLEMS[0]),
        ("plagiarize", PLAGIARIZES, SETTINGS[0]),
        ("plagiarize", PLAGIARIZES, "face-down-2"),
    ],
)
def test_first_come_first_served_and_the_other_keeps_the_action_and_the_turn(action, cards, target):
    game = Bench().lay("a", [cards[0]]).lay("b", [cards[1]]).pile(discards=[PROBLEMS[0]])
    game.lay("c", story=[SETTINGS[0], RESOLUTIONS[0]])
    game.move("b", action, card=cards[1], target=target, turn=1)
    game.refuses(
        Stale,
        "got there first. You keep your Action and your turn",
        "a",
        action,
        card=cards[0],
        target=target,
        turn=1,
    )
    assert cards[0] in game["a"].hand and game.awaited == "ac"


def test_a_plagiarized_card_can_be_taken_back_from_the_next_turn():
    game = robbed(Bench().lay("b", [PLAGIARIZES[1]]))
    assert not game.moves("b", "plagiarize")
    game.idle("bc")
    game.move("b", "plagiarize", card=PLAGIARIZES[1], target=SETTINGS[1])
    assert game["b"].cards == [SETTINGS[1]]
