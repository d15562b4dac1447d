import random

import pytest

from companion.ai.status import ask_for_restart, model_status
from companion.ai.voices import on_offer
from companion.settings import Settings
from companion.tables import play, seating
from tests.conftest import eventually, free_port
from worker.service import Service


@pytest.fixture
def service():
    made = Service(Settings())
    yield made
    made.stop()


def start_game(tables):
    host = tables.open("nanofictionary", "Sam", {}, "spectator")
    for _ in range(3):
        tables.act(
            host.code, host.token, seating.add_ai, "player", on_offer("player", None, random.Random(0))
        )
    tables.act(host.code, host.token, play.start)
    return lambda: tables.look(host.code, host.token)


def test_the_worker_in_this_process_plays_a_game(service):
    service.start()
    look = start_game(service.tables)
    assert len(eventually(lambda: look().result).stories) == 3


def test_jobs_begun_while_the_broker_was_away_are_done_later(service, caplog):
    cut_off = Service(Settings(redis_url=f"redis://127.0.0.1:{free_port()}"))
    look = start_game(cut_off.tables)
    assert look().phase == "writing"
    assert "The broker cannot be reached" in caplog.text
    service.start()
    assert len(eventually(lambda: look().result).stories) == 3


def test_trying_again_restarts_a_model_that_failed_before_any_job_did(monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{free_port()}")
    service = Service(Settings(model="builtin:tiny"))
    hub, starts = service.tables.hub, []
    service.start()
    eventually(lambda: model_status(hub).state == "failed")
    service.runner.engine.prepare = lambda: starts.append("again")
    ask_for_restart(hub)
    assert eventually(lambda: starts) == ["again"]
    service.stop()
