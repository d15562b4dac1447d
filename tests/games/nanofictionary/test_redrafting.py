import json

import pytest

from companion.games.refusals import Malformed, Stale
from tests.games.nanofictionary.bench import GAME, Bench


def redrafts(game):
    return [errand for errand in game.errands.values() if errand.kind == "redraft"]


def finish_one(game, seat):
    [key] = [errand.key for errand in redrafts(game) if errand.seat == seat]
    game.move(seat, "redrafted", model="quill")
    return key


@pytest.mark.parametrize("options", [{}, {"rivals": "apprentice"}])
def test_only_masters_redraft(options):
    assert not redrafts(Bench(ai="bc", **options).to_storytelling())


def test_a_redraft_comes_after_all_other_work_and_nothing_needs_it():
    game = Bench(ai="bc", rivals="master").to_storytelling()
    others = [errand for errand in game.errands.values() if errand.kind != "redraft"]
    assert [errand.needs for errand in redrafts(game)] == [("read-draft/b",), ("read-draft/c",)]
    for spare in redrafts(game):
        assert all(errand.rank < spare.rank and spare.key not in errand.needs for errand in others)


def test_there_is_no_redraft_for_the_teller_or_once_every_person_has_told():
    game = Bench(rivals="master").to_storytelling()
    for seat in "ac":
        game.sit(seat, ai=True)
    assert [errand.seat for errand in redrafts(game)] == ["c"]
    game.tell("a")
    game.tell("b")
    assert not redrafts(game)
    assert not redrafts(Bench(ai="abc", rivals="master").to_storytelling())
    with pytest.raises(Stale, match="too late"):
        game.move("c", "redrafted", model="quill")


def test_a_redraft_makes_way_when_another_author_needs_its_first_draft():
    game = Bench(ai="bc", rivals="master").to_storytelling()
    game.sit("b")
    [under_way] = redrafts(game)
    game.sit("b", ai=True)
    assert under_way.key not in game.errands


def test_each_redraft_builds_on_the_last_and_three_are_enough():
    game = Bench(ai="b", rivals="master").to_storytelling()
    for _ in range(2):
        key = finish_one(game, "b")
        assert redrafts(game)[0].needs == (key,)
    finish_one(game, "b")
    assert not redrafts(game)


def test_the_telling_and_the_awards_use_the_same_last_redraft():
    game = Bench(ai="bc", rivals="master").to_storytelling()
    finish_one(game, "b")
    last = finish_one(game, "b")
    game.tell("a")
    assert game.errands["tell/b"].needs == (last,)
    assert set(game.to_awards().errands["award/c"].needs) == {"read/a", last, "read-draft/c"}


def test_a_returning_owners_story_is_read_instead_of_the_redraft():
    game = Bench(ai="bc", rivals="master").to_storytelling()
    finish_one(game, "b")
    game.sit("b")
    assert set(game.to_awards().errands["award/c"].needs) == {"read/a", "read/b", "read-draft/c"}


def test_a_person_cannot_claim_a_redraft():
    Bench(ai="b", rivals="master").to_storytelling().refuses(Malformed, "redrafted", "b", "redrafted")


def test_a_game_stored_without_a_strength_loads_with_the_middle_one():
    state = Bench(ai="b").to_storytelling().state
    stored = json.loads(GAME.states.dump_json(state))
    del stored["rivals"]
    for player in stored["players"]:
        del player["redrafts"]
    assert GAME.states.validate_json(json.dumps(stored)) == state
    assert state.rivals == "storyteller"
