import pytest

from companion.games.interface import Sitter
from companion.games.nanofictionary.cards import CARDS
from companion.games.refusals import Illegal
from tests.games.nanofictionary.bench import (
    BRAINSTORMS,
    CHARACTERS,
    GAME,
    PROBLEMS,
    RESOLUTIONS,
    SETTINGS,
    Bench,
    ids,
)

LIMITED = pytest.mark.parametrize(
    "cards", [SETTINGS, PROBLEMS, RESOLUTIONS], ids=lambda cards: CARDS[cards[0]].kind
)


@pytest.mark.parametrize("count", [3, 4, 5, 6])
def test_setup_deals_five_and_the_first_draw_with_one_completion_bonus_per_player(count):
    state = GAME.setup([Sitter(seat) for seat in "abcdef"[:count]] + [Sitter("j", "juror")], {}, "seed", 0)
    view = GAME.view(state, "a")
    assert [player["hand_size"] for player in view["players"]] == [6] * count
    assert view["deck"] == len(CARDS) - 6 * count
    assert view["bonuses"] == list(range(count, 0, -1))
    assert (GAME.phase(state), view["turn"], view["discards"]) == ("writing", 1, [])


def test_number_of_players_is_three_to_six():
    assert (GAME.min_players, GAME.max_players) == (3, 6)


def test_adding_to_your_story_puts_the_card_face_up_and_ends_the_turn_with_five():
    game = Bench()
    game.play("a", SETTINGS[0])
    assert ids(game.story_seen("a", "b")) == [SETTINGS[0]]
    assert len(game["a"].hand) == 5 and SETTINGS[0] not in game["a"].hand


@pytest.mark.parametrize("onlooker", ["b", "j", None])
def test_a_resolution_is_played_face_down(onlooker):
    game = Bench(jurors="j")
    game.play("a", RESOLUTIONS[0])
    assert game.story_seen("a", onlooker) == [{"id": "face-down-1", "kind": "resolution", "face_down": True}]
    assert RESOLUTIONS[0] not in str(game.view(onlooker))
    assert ids(game.story_seen("a", "a")) == [RESOLUTIONS[0]]


def test_story_limitations_allow_any_number_of_characters():
    game = Bench().lay("a", story=CHARACTERS[:7])
    game.play("a", CHARACTERS[7])
    assert game["a"].cards == CHARACTERS[:8]


@LIMITED
def test_story_limitations_discard_the_old_card_in_public(cards):
    game = Bench().lay("a", story=[cards[0]])
    game.play("a", cards[1])
    assert game["a"].cards == [cards[1]]
    assert ids(game.view()["discards"]) == [cards[0]]


@LIMITED
def test_a_third_of_a_kind_replaces_the_one_that_the_player_chooses(cards):
    game = Bench().lay("a", [cards[2]], story=[*cards[:2], CHARACTERS[0]])
    assert [move["replace"] for move in game.moves("a") if move.get("card") == cards[2]] == cards[:2]
    game.refuses(Illegal, "Choose the one to replace", "a", "play", card=cards[2])
    game.refuses(Illegal, "cannot replace", "a", "play", card=cards[2], replace=CHARACTERS[0])
    game.move("a", "play", card=cards[2], replace=cards[1])
    assert game["a"].cards == [cards[0], CHARACTERS[0], cards[2]]


def test_only_a_plot_device_from_your_own_hand_can_be_played():
    game = Bench().lay("a", [BRAINSTORMS[0]])
    game.refuses(Illegal, "Only a Character", "a", "play", card=BRAINSTORMS[0])
    for card in (game["b"].hand[0], game.state.deck[0], "no such card"):
        game.refuses(Illegal, "^That card is not in your hand.$", "a", "play", card=card)


@pytest.mark.parametrize("count", [1, 2, 6])
def test_discarding_any_number_draws_back_to_five(count):
    game = Bench()
    hand, deck = game["a"].hand, game.state.deck
    game.move("a", "discard", cards=list(hand[:count]))
    assert game["a"].hand == hand[count:] + deck[: count - 1]
    assert game.state.discards == hand[:count]


def test_discarding_takes_at_least_one_card_and_each_only_once():
    game = Bench()
    game.refuses(Illegal, "at least one", "a", "discard", cards=[])
    game.refuses(Illegal, "twice", "a", "discard", cards=[game["a"].hand[0]] * 2)


def test_open_discard_pile_is_seen_by_everyone():
    game = Bench(jurors="j").pile(discards=[RESOLUTIONS[0], BRAINSTORMS[0]])
    for seat in ("a", "j", None):
        assert ids(game.view(seat)["discards"]) == [RESOLUTIONS[0], BRAINSTORMS[0]]


def test_reshuffling_turns_the_discards_into_the_deck_once_its_last_cards_are_drawn():
    game = Bench().pile(deck=[SETTINGS[0]], discards=PROBLEMS[:16])
    thrown = list(game["a"].hand[:3])
    game.move("a", "discard", cards=thrown)
    last, *shuffled = game["a"].hand[3:] + game.state.deck
    assert last == SETTINGS[0] and not game.state.discards
    assert sorted(shuffled) == sorted(PROBLEMS[:16] + thrown) and shuffled != PROBLEMS[:16] + thrown


def test_the_draw_is_skipped_when_deck_and_discards_are_both_empty():
    game = Bench().pile(deck=[])
    for held in (5, 4, 3, 2, 1, 0):
        for seat in "abc":
            game.move(seat, "play", card=game[seat].hand[0])
        assert [len(game[seat].hand) for seat in "abc"] == [held] * 3
    assert game.moves("a") == [{"type": "discard", "cards": [], "turn": 7}]
    game.move("a", "discard", cards=[])
    assert game.awaited == "bc"


def test_jurors_and_spectators_cannot_play():
    game = Bench(jurors="j")
    for seat in ("j", "nobody"):
        assert game.moves(seat) == []
        game.refuses(Illegal, "Only a player", seat, "complete")
