from tests.games.nanofictionary.bench import BRAINSTORMS, Bench


def test_a_table_of_people_has_no_errands():
    game = Bench(jurors="j")
    assert not game.errands and not game.to_storytelling().errands and not game.to_awards().errands


def test_an_ai_seat_collects_after_the_people_with_a_new_key_for_each_decision():
    game = Bench(ai="c").lay("c", [BRAINSTORMS[0]])
    assert not game.errands
    game.idle("ab")
    assert [(e.key, e.kind, e.seat, e.uses_model) for e in game.errands.values()] == [
        ("turn/1/c", "collect", "c", False)
    ]
    game.move("c", "brainstorm", card=BRAINSTORMS[0])
    assert list(game.errands) == ["idea/1/c"]
    game.move("c", "keep_idea", idea=None)
    game.idle("ab")
    assert list(game.errands) == ["turn/2/c"]


def test_an_author_writes_as_soon_as_its_cards_are_final_and_is_read_before_it_tells():
    game = Bench(jurors="j", ai="cj").outlined()
    game.idle("ab")
    game.move("c", "complete")
    assert list(game.errands) == ["write/c", "read-draft/c"]
    assert game.errands["read-draft/c"].needs == ("write/c",)
    assert all(errand.uses_model for errand in game.errands.values())


def test_the_story_that_people_wait_for_goes_first_then_other_stories_then_readings():
    game = Bench(ai="bc").to_storytelling()
    assert "tell/b" not in game.errands
    game.tell("a")
    errands = game.errands
    assert errands["write/b"].rank < errands["write/c"].rank < errands["read/a"].rank
    assert errands["tell/b"].needs == ("write/b",) and "tell/c" not in errands
    assert game.to_awards().errands["read/a"].rank == 0


def test_each_story_is_read_once_and_blind_for_every_juror_and_every_award():
    errands = Bench(jurors="jk", ai="bcjk").to_awards().errands
    readings = ("read/a", "read-draft/b", "read-draft/c")
    assert set(errands) == {*readings, "verdict", "award/b", "award/c", "vote/j", "vote/k"}
    assert [(errands[key].seat, errands[key].about) for key in readings] == [(None, seat) for seat in "abc"]
    assert errands["award/b"].needs == errands["verdict"].needs == readings
    assert errands["vote/j"].needs == (*readings, "verdict")
    assert {key for key, errand in errands.items() if errand.uses_model} == {*readings, "verdict"}


def test_a_story_told_by_a_seats_returning_owner_is_read_instead_of_the_ais_draft():
    game = Bench(jurors="j", ai="aj").to_storytelling()
    assert "read-draft/a" in game.errands
    game.sit("a")
    game.to_awards()
    assert [key for key in game.errands if key.endswith("/a")] == ["read/a"]


def test_a_story_told_by_the_ai_keeps_its_reading_when_the_owner_returns():
    game = Bench(jurors="j", ai="aj").to_awards()
    game.sit("a")
    assert [key for key in game.errands if key.endswith("/a")] == ["read-draft/a"]


def test_a_skipped_story_is_not_read():
    game = Bench(jurors="j", ai="j").to_storytelling()
    game.skip("a")
    assert game.to_awards().errands["verdict"].needs == ("read/b", "read/c")


def test_a_refused_ai_juror_reads_nothing():
    game = Bench().to_storytelling()
    game.sit("j", "juror", ai=True)
    game.move("a", "consent", juror="j", agree=False)
    assert not game.to_awards().errands
