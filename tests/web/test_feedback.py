import io
import json

import pytest
from limits import RateLimitItemPerMinute

from companion.ai.readings import CRITERIA
from companion.ai.submissions import LONGEST_CARD, MOST_CARDS, MOST_CHARACTERS
from companion.web import app, limits
from companion.web.api.feedback import STORY_BODY_LIMIT

TEXT = "A llama found a map.\r\n\r\n  It led straight home, so <b>she</b> stayed for tea. 🐙"
STORY = {"text": TEXT}


def test_scores_come_first_and_the_reading_only_when_it_is_whole(house, api):
    answer = api("POST", "/feedback", json={"text": TEXT, "cards": ["llama", " a  dragon", "", "Llama"]})
    path = f"/feedback/{answer.json['id']}"
    assert (answer.status_code, answer.headers["Location"]) == (202, f"/api/v1{path}")
    seen = api.ok("GET", path)
    assert (seen["status"], seen["reading"], seen["early"]) == ("waiting", None, None)
    assert (seen["text"], seen["cards"], seen["ahead"]) == (
        TEXT,
        ["llama", "a dragon"],
        {"stories": 0, "games": 0},
    )

    house.runner.run(house.sent.pop())
    seen = api.ok("GET", path)
    assert (seen["status"], seen["reading"], seen["early"]["notes"]) == ("running", None, [])

    house.work()
    done = api.ok("GET", path)
    reading = done["reading"]
    assert (done["status"], done["early"], done["ahead"]) == ("done", None, None)
    assert (reading["id"], reading["model"], reading["scores"]) == (
        answer.json["id"],
        "fake",
        seen["early"]["scores"],
    )
    assert set(reading["scores"]) == set(CRITERIA)
    assert 1 <= reading["overall"] <= 5
    assert [note["quote"] in TEXT for note in reading["notes"]] == [True]
    assert [card["use"] for card in reading["cards"]] == ["used", "absent"]
    assert "absent" not in reading

    assert api("DELETE", path).status_code == 204
    for method, end in [("GET", ""), ("DELETE", ""), ("POST", "/retry")]:
        assert api.refused(method, path + end)["status"] == 404


def test_a_failure_says_why_and_can_be_tried_again(house, api):
    path = f"/feedback/{api.ok('POST', '/feedback', json=STORY)['id']}"
    assert api.refused("POST", f"{path}/retry")["status"] == 409
    house.runner.feedback.fail(house.jobs.lease(house.sent.pop(), 1), "The key is wrong.")
    seen = api.ok("GET", path)
    assert (seen["status"], seen["detail"], seen["reading"]) == ("failed", "The key is wrong.", None)
    assert api.ok("POST", f"{path}/retry")["status"] == "waiting"
    house.work()
    assert api.ok("GET", path)["reading"]["scores"]["cards"] is None


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({"text": " \n\u200b"}, 422, "The story is empty."),
        ({"text": "word " * 1001}, 422, "too long: 1,001 words"),
        ({"text": "字" * 12_001}, 422, "too long: 12,001 characters"),
        ({"text": "word " * STORY_BODY_LIMIT}, 413, "up to 1,000 words"),
        ({"text": "a\x00b"}, 422, "control character"),
        ({"text": "a\ud800"}, 400, "JSON"),
        ({"text": "Hi.", "cards": [str(number) for number in range(13)]}, 422, "13 cards"),
        ({"text": "Hi.", "cards": "llama"}, 400, "cards"),
        ({"text": 7}, 400, "text"),
        ({}, 400, "text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unfit_story_is_refused_in_plain_words(house, api, body, status, words):
    problem = api.refused("POST", "/feedback", data=json.dumps(body), content_type="application/json")
    assert (problem["status"], words in problem["detail"]) == (status, True)
    assert not any(house.rows().values())


def test_a_form_and_an_endless_body_are_refused(api):
    assert (
        api.refused("POST", "/feedback", data=json.dumps(STORY), content_type="text/plain")["status"] == 415
    )
    problem = api.refused(
        "POST",
        "/feedback",
        input_stream=io.BytesIO(json.dumps(STORY).encode() + b" " * 2 * STORY_BODY_LIMIT),
        content_type="application/json",
        headers={"Transfer-Encoding": "chunked"},
        environ_overrides={"wsgi.input_terminated": True},
    )
    assert problem["status"] == 413


def test_the_longest_story_and_cards_fit_however_they_are_escaped(house, api):
    body = {
        "text": "🐙" * MOST_CHARACTERS,
        "cards": [chr(0x1F400 + n) * LONGEST_CARD for n in range(MOST_CARDS)],
    }
    story = api.ok("POST", "/feedback", data=json.dumps(body), content_type="application/json")["id"]
    house.work()
    seen = api.ok("GET", f"/feedback/{story}")
    assert (seen["status"], seen["text"], seen["cards"]) == ("done", *body.values())


def test_thirty_pupils_behind_one_address_hand_in_three_drafts_each(api):
    assert len({api.ok("POST", "/feedback", json=STORY)["id"] for _ in range(90)}) == 90


@pytest.mark.parametrize(
    ("module", "name", "limit"), [(app, "QUEUE_LIMIT", 2), (limits, "STORIES", RateLimitItemPerMinute(2))]
)
def test_a_flood_is_refused_unless_limits_are_off(api_with, monkeypatch, module, name, limit):
    monkeypatch.setattr(module, name, limit)
    api = api_with()
    answers = [api("POST", "/feedback", json=STORY) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [202, 202, 429]
    assert int(answers[-1].headers["Retry-After"]) > 0
    api = api_with(rate_limits=False)
    assert {api("POST", "/feedback", json=STORY).status_code for _ in range(3)} == {202}


def test_a_fault_of_our_own_logs_no_id(house, api, monkeypatch, caplog):
    story = api.ok("POST", "/feedback", json=STORY)["id"]
    monkeypatch.setattr(house.store, "reading", lambda: 1 / 0)
    assert api("GET", f"/feedback/{story}").status_code == 500
    assert ("/feedback/<id>" in caplog.text, story in caplog.text) == (True, False)
