import pytest

from companion.ai.engine import Engine
from companion.ai.errors import ModelError
from companion.settings import Settings
from tests.conftest import free_port


def test_no_job_starts_while_the_built_in_model_is_on_its_way():
    engine = Engine(Settings(model="builtin"))
    assert (engine.status.name, engine.slots, engine.needs_download) == ("SmolLM3-3B", 0, True)


def test_a_download_that_fails_says_why_and_lets_a_job_try_again(monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{free_port()}")
    engine = Engine(Settings(model="builtin:tiny"))
    engine.prepare()
    assert (engine.status.state, engine.slots) == ("failed", 1)
    with pytest.raises(ModelError) as failure:
        engine.client()
    assert str(failure.value) == engine.status.detail


@pytest.mark.parametrize(("model", "cause"), [("builtin:huge", "builtin:small"), ("gone.gguf", "gone.gguf")])
def test_a_wrong_model_name_fails_at_once(model, cause):
    with pytest.raises(ModelError, match=cause):
        Engine(Settings(model=model))
