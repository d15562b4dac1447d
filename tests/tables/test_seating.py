from functools import partial

import pytest

from companion.tables import play, seating
from companion.tables.errors import Conflict, Forbidden, NoSuchSeat, Unidentified
from companion.tables.service import ABSENT_SECONDS
from tests.support import at_once

PHASES = ["writing", "storytelling", "awards"]


def claim_host(party, seat):
    party.act(seat, seating.claim_host, party.house.tables.absent(party.look(seat)))


def test_a_rush_for_the_last_seats_fills_each_once(house):
    party = house.lobby(people=4, ai=0)
    answers = at_once(*[partial(party.join, "Sam")] * 5)
    assert sorted(answer for answer in answers if isinstance(answer, str)) == ["s5", "s6"]
    refusals = {str(answer) for answer in answers if isinstance(answer, Conflict)}
    assert refusals == {"This table already has its 6 players. You can join as a juror or a spectator."}


def test_ai_seats_are_the_hosts_to_add_and_get_distinct_voices_and_no_token(house):
    party, voices = house.lobby(people=2, ai=0), {"a": "A", "b": "B"}
    with pytest.raises(Forbidden):
        party.act("s2", seating.add_ai, "player", voices)
    assert [party.act("s1", seating.add_ai, "player", voices).token for _ in range(2)] == [None, None]
    assert [seat.voice for seat in party.look().seats] == [None, None, "a", "b"]


def test_a_removed_seat_loses_its_token_and_its_number_is_not_reused(house):
    party = house.lobby(people=3, ai=0)
    token = party.tokens["s3"]
    with pytest.raises(Forbidden):
        party.remove("s3", by="s2")
    party.remove("s3", by="s1")
    with pytest.raises(Unidentified):
        house.tables.look(party.code, token)
    with pytest.raises(NoSuchSeat):
        party.remove("s3", by="s1")
    assert party.join("Cy") == "s4"


def test_a_latecomer_watches_or_joins_the_jury_until_the_first_story(house):
    party = house.game()
    with pytest.raises(Conflict, match=r"too late.*juror or a spectator"):
        party.join("Late", "player")
    juror, watcher = party.join("Late"), party.join("Later")
    assert (party.look(watcher).moves, party.look(watcher).view["hand"]) == ([], [])
    party.act(juror, seating.change_role, "juror")
    with pytest.raises(Conflict):
        party.act("s1", seating.change_role, "spectator")
    party.play_until("awards")
    with pytest.raises(Conflict, match="too late"):
        party.act(watcher, seating.change_role, "juror")
    end = party.play_until()
    assert [vote["seat"] for vote in end.view["outcome"]["votes"]] == [juror]
    assert set(end.result.scores) == {"s1", "s2", "s3"}


@pytest.mark.parametrize("phase", PHASES)
def test_when_the_host_leaves_the_ai_plays_on_and_a_player_hosts(house, phase):
    party = house.game(people=2, ai=1, jurors=["person"])
    party.play_until(phase)
    token = party.tokens["s1"]
    party.remove("s1")
    with pytest.raises(Unidentified):
        house.tables.act(party.code, token, seating.come_back, "s1")
    version = party.look().version
    party.remove("s1", by="s2")
    assert party.look().version == version
    end = party.play_until()
    assert (end.host, party.seat("s1").left, len(end.result.stories)) == ("s2", True, 3)


@pytest.mark.parametrize("phase", PHASES)
def test_a_juror_who_leaves_is_not_waited_for(house, phase):
    party = house.game(jurors=["person"])
    party.play_until(phase)
    party.remove("s4")
    assert party.play_until().view["outcome"]["votes"] == []


def test_a_juror_who_votes_and_leaves_is_counted(house):
    party = house.game(jurors=["person"])
    party.play_until("awards")
    party.move("s4", "vote")
    party.remove("s4")
    votes = party.play_until().view["outcome"]["votes"]
    assert [(vote["seat"], vote["model"]) for vote in votes] == [("s4", None)]
    assert party.seat("s4").name == "Judge"


def test_the_ai_can_cover_for_a_juror(house):
    party = house.game(jurors=["person"])
    party.play_until("awards")
    party.act("s1", seating.hand_to_ai, "s4")
    assert [vote["model"] for vote in party.play_until().view["outcome"]["votes"]] == ["fake"]


def test_an_ai_player_stays_until_the_game_ends(house):
    party = house.game()
    with pytest.raises(Conflict):
        party.remove("s2", by="s1")
    result = party.play_until().result
    party.remove("s2", by="s1")
    assert (party.look().result, party.seat("s2").left) == (result, True)


def test_the_owner_of_a_covered_seat_can_come_back(house):
    party = house.game(people=3, ai=0)
    with pytest.raises(Forbidden):
        party.act("s3", seating.hand_to_ai, "s2")
    move = party.look("s2").moves[-1]
    party.act("s1", seating.hand_to_ai, "s2")
    assert party.look("s2").moves == []
    with pytest.raises(Conflict, match="Take it back"):
        party.act("s2", play.move, move)
    party.move("s1", "discard"), party.move("s3", "discard")
    house.work()
    assert party.look().view["turn"] == 2
    with pytest.raises(Forbidden):
        party.act("s1", seating.come_back, "s2")
    party.act("s2", seating.come_back, "s2")
    assert [story.model for story in party.play_until().result.stories] == [None] * 3


def test_the_host_passes_to_a_player_then_a_juror_then_a_spectator_then_a_newcomer(house):
    party = house.lobby()
    heirs = [party.join("Sam", role) for role in ("spectator", "juror", "player")]
    for heir in reversed(heirs):
        party.remove(party.look().host)
        assert party.look().host == heir
    party.remove(heirs[0])
    assert party.join("Sam") == party.look().host


def test_a_host_who_steps_away_does_not_lose_the_table_to_a_spectator(house):
    party = house.game()
    party.join("Stranger")
    party.act("s1", seating.hand_to_ai, "s1")
    assert party.look().host == "s1"


def test_when_all_are_away_the_first_one_back_hosts(house):
    party = house.game(people=2, ai=1)
    party.act("s1", seating.hand_to_ai, "s1")
    party.act("s2", seating.hand_to_ai, "s2")
    assert party.look().host == "s2"
    party.act("s1", seating.come_back, "s1")
    assert party.look().host == "s1"


def test_a_silent_host_can_be_replaced_by_a_player_before_a_spectator(house):
    party = house.game(people=2, ai=1)
    watcher = party.join("Stranger")
    with pytest.raises(Conflict, match="still here"):
        claim_host(party, "s2")
    house.now += ABSENT_SECONDS
    house.tables.check_in(party.code, party.tokens["s2"])
    assert house.tables.absent(party.look()) == ["s1", watcher]
    with pytest.raises(Forbidden):
        claim_host(party, watcher)
    claim_host(party, "s2")
    assert party.look().host == "s2"
    house.now += ABSENT_SECONDS
    claim_host(party, watcher)
    assert party.look().host == watcher


def test_a_restart_makes_nobody_absent(house):
    party = house.game(people=3, ai=0)
    house.now += 10 * ABSENT_SECONDS
    house.restart()
    assert house.tables.absent(party.look()) == []
