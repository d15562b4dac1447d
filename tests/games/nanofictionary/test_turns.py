import pytest

from companion.games.nanofictionary.cards import CARDS
from companion.games.refusals import Illegal, Stale
from tests.games.nanofictionary.bench import BRAINSTORMS, CHARACTERS, RESOLUTIONS, Bench, outline


def test_simultaneous_play_lets_people_act_in_any_order_and_then_everyone_draws():
    game = Bench()
    assert game.awaited == "abc"
    game.idle("ca")
    assert (game.state.turn, game.awaited) == (1, "b")
    game.idle("b")
    assert (game.state.turn, game.awaited) == (2, "abc")
    assert [len(game[seat].hand) for seat in "abc"] == [6, 6, 6]


def test_a_turn_has_one_play():
    game = Bench()
    game.idle("a")
    assert game.moves("a") == []
    game.refuses(Stale, "already played", "a", "play", card=game["a"].hand[0])


def test_a_move_meant_for_an_earlier_turn_is_refused():
    game = Bench()
    game.idle("abc")
    game.refuses(Stale, "This is turn 2", "a", "play", card=game["a"].hand[0], turn=1)


def test_machine_speed_puts_ai_seats_after_the_people():
    game = Bench(ai="a")
    game.idle("b")
    assert game.awaited == "c" and game.moves("a") == []
    game.refuses(Stale, "after the people", "a", "play", card=game["a"].hand[0])
    game.idle("c")
    assert game.awaited == "a"


def test_ai_seats_take_it_in_turns_to_go_first():
    game, order = Bench(ai="abc"), ""
    for _ in range(9):
        order += game.awaited
        game.idle(game.awaited)
    assert order == "bca" + "cab" + "abc"


@pytest.mark.parametrize("missing", range(4))
def test_completing_your_story_needs_one_of_each_plot_device(missing):
    cards = outline(0)
    kind = CARDS[cards.pop(missing)].kind.title()
    game = Bench().lay("a", story=cards)
    assert not game.moves("a", "complete")
    game.refuses(Illegal, f"still needs a {kind}.$", "a", "complete")


def test_completing_takes_the_highest_bonus_discards_the_hand_and_skips_your_turns():
    game = Bench("abcd").outlined()
    hand = game["c"].hand
    game.move("c", "complete")
    assert game.state.discards == hand
    game.move("a", "complete")
    assert [player["bonus"] for player in game.view()["players"]] == [3, None, 4, None]
    assert game.view()["bonuses"] == [2, 1]
    game.idle("bd")
    assert (game.state.turn, game.awaited, game["c"].hand, game.moves("c")) == (2, "bd", (), [])
    game.refuses(Stale, "cards are final", "c", "complete")


def test_completing_is_allowed_after_that_turns_play():
    game = Bench().lay("a", story=outline(0)[1:])
    game.play("a", CHARACTERS[0])
    assert game.moves("a") == [{"type": "complete"}]
    game.move("a", "complete")
    assert game["a"].completion_bonus == 3


def test_completing_in_the_middle_of_a_brainstorm_discards_its_ideas():
    game = Bench().outlined().lay("a", [BRAINSTORMS[0]])
    game.move("a", "brainstorm", card=BRAINSTORMS[0])
    ideas = game["a"].ideas
    game.move("a", "complete")
    assert set(ideas) < set(game.state.discards) and not game["a"].ideas


def test_the_turn_moves_on_when_the_only_one_awaited_completes():
    game = Bench().outlined()
    game.idle("ab")
    game.move("c", "complete")
    assert (game.state.turn, game.awaited) == (2, "ab")


def test_an_ai_seat_may_complete_only_in_its_place_in_the_turn():
    game = Bench(ai="bc").outlined()
    game.refuses(Stale, "after the people", "b", "complete")
    game.idle("a")
    assert game.moves("b", "complete") and not game.moves("c")
    game.idle("b")
    game.refuses(Stale, "after the people", "b", "complete")
    game.move("c", "complete")
    assert game["c"].completion_bonus == 3


@pytest.mark.parametrize("played_already", [False, True])
def test_the_last_persons_last_turn_is_one_whole_turn_after_the_current_one(played_already):
    game = Bench().outlined()
    game.idle("c" if played_already else "")
    game.move("a", "complete")
    game.move("b", "complete")
    game.idle("" if played_already else "c")
    assert (game.state.phase, game.view()["turn"], game.view()["final_turn"]) == ("writing", 2, 2)
    game.play("c", CHARACTERS[0])
    assert (game.state.phase, game["c"].completion_bonus, game["c"].hand) == ("storytelling", 1, ())
    assert CHARACTERS[0] in game["c"].cards


def test_the_last_person_need_not_use_the_last_turn():
    game = Bench().outlined()
    for seat in "abc":
        game.move(seat, "complete")
    assert (game.state.phase, game.state.turn, game["c"].completion_bonus) == ("storytelling", 1, 1)


def test_the_last_turn_can_make_a_story_eligible_even_through_a_brainstorm():
    game = Bench().lay("c", [BRAINSTORMS[0]], story=outline(2)[:3]).outlined()
    game.move("a", "complete")
    game.move("b", "complete")
    game.idle("c")
    game.pile(deck=RESOLUTIONS[:3]).move("c", "brainstorm", card=BRAINSTORMS[0])
    game.move("c", "keep_idea", idea=RESOLUTIONS[0])
    assert game.state.phase == "storytelling" and game["c"].eligible
