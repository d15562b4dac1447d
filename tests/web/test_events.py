import pytest

from companion.tables import play
from companion.web.api import events


def test_a_stream_opens_with_the_table_and_passes_through_proxies(house, api):
    party = house.game()
    token, seen = party.tokens["s1"], api.ok("GET", f"/tables/{party.code}", party.tokens["s1"])
    stream = api.stream(party.code, token, headers={"Last-Event-ID": "1"})
    assert stream.response.mimetype == "text/event-stream"
    assert stream.response.headers["X-Accel-Buffering"] == "no"
    assert "no-store" in stream.response.headers["Cache-Control"]
    assert stream.next() == {"event": "state", "id": str(seen["version"]), "data": seen}
    assert api.ok("GET", f"/tables/{party.code}", token) == seen


def test_a_change_reaches_each_seat_in_its_own_view(house, api):
    party = house.game(people=2, ai=1)
    streams = {token: api.stream(party.code.lower(), token) for token in party.tokens.values()}
    opened = [int(stream.next_state()["id"]) for stream in streams.values()]
    party.move("s1", "discard")
    for (token, stream), version in zip(streams.items(), opened, strict=True):
        event = stream.next_state()
        assert (event["id"], event["data"]) == (
            str(version + 1),
            api.ok("GET", f"/tables/{party.code}", token),
        )


def test_a_quiet_table_sends_pulses_and_makes_up_for_a_lost_wake_up(house, api, monkeypatch):
    monkeypatch.setattr(events, "PULSE_SECONDS", 0)
    monkeypatch.setattr(house.tables.hub, "publish", lambda code, event: None)
    party = house.game(people=2, ai=1)
    house.now += 60
    stream = api.stream(party.code, party.tokens["s1"])
    stream.next_state()
    for pulse in (stream.next(), stream.next()):
        assert (pulse["event"], "id" in pulse) == ("delta", False)
        assert (pulse["data"]["now"], pulse["data"]["absent"]) == (house.now, ["s2"])
    party.move("s2", "discard")
    assert stream.next()["id"] == str(party.look().version)


def test_the_ais_progress_is_passed_on(house, api):
    party, working = house.game(), {"type": "working", "seat": "s2", "doing": "write", "words": 8}
    stream = api.stream(party.code, party.tokens["s1"])
    stream.next(), stream.next()
    house.tables.hub.publish(party.code, working)
    assert stream.next() == {"event": "delta", "data": working}


def test_no_story_can_break_out_of_its_event(house, api):
    party, text = house.game(people=3, ai=0), "One\n\nevent: state\r\ndata: {}\u2028two\u2029three"
    teller = party.play_until("storytelling").view["teller"]
    party.act(teller, play.move, {"type": "tell", "text": text})
    assert api.stream(party.code, party.tokens["s1"]).next()["data"]["view"]["tales"][0]["text"] == text


@pytest.mark.parametrize("end", ["removed", "deleted"])
def test_a_stream_ends_with_its_seat(house, api, end):
    party = house.game(people=2, ai=1)
    stream = api.stream(party.code, party.tokens["s2"])
    stream.next(), stream.next()
    if end == "removed":
        party.remove("s2", by="s1")
    else:
        house.tables.delete(party.code, party.tokens["s1"])
    assert stream.next() is None


def test_a_closed_stream_stops_listening(house, api):
    party = house.game()
    stream = api.stream(party.code, party.tokens["s1"])
    stream.next()
    assert party.code in house.tables.hub._listeners
    stream.response.close()
    assert not house.tables.hub._listeners
