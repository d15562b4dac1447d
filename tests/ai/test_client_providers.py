"""What each provider is sent, and what the client learns from its complaints."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from companion.ai.errors import ModelError
from companion.ai.providers import LLAMA_CPP, THINKING_TOKENS
from companion.ai.request import Message, Request

SCHEMA = {"type": "object", "properties": {"maxLength": {"type": "string", "maxLength": 80}}}
REQUEST = Request("juror/note.j2", "1", (Message("user", "Judge."),), 100, 0.8, SCHEMA, logprobs=True)
OLLAMA_URL = "http://models.test:11434/v1"


def of_words(count):
    return replace(REQUEST, messages=(Message("user", "word " * count),))


@pytest.mark.parametrize("model", ["o3-mini", "gpt-5-nano", "openai/gpt-5.1"])
def test_reasoning_models_get_room_to_think_and_no_sampling(model_server, model):
    model_server.says("{}")
    model_server.client(model).ask(REQUEST)
    [body] = model_server.bodies
    assert body["max_completion_tokens"] == 100 + THINKING_TOKENS
    assert not body.keys() & {"max_tokens", "temperature", "logprobs", "top_logprobs"}


def test_openai_gets_a_strict_schema(model_server):
    model_server.url = "https://api.openai.com/v1"
    model_server.says("{}")
    model_server.client("gpt-4o-mini").ask(REQUEST)
    [body] = model_server.bodies
    assert (body["max_completion_tokens"], body["temperature"], body["logprobs"]) == (100, 0.8, True)
    schema = {
        "type": "object",
        "properties": {"maxLength": {"type": "string"}},
        "required": ["maxLength"],
        "additionalProperties": False,
    }
    assert body["response_format"] == {
        "type": "json_schema",
        "json_schema": {"name": "juror_note_j2", "strict": True, "schema": schema},
    }


def test_the_builtin_model_does_not_think(model_server):
    model_server.says("{}")
    model_server.client(provider=LLAMA_CPP).ask(REQUEST)
    assert model_server.bodies[0]["chat_template_kwargs"] == {"enable_thinking": False}


def test_ollama_needs_no_key_and_is_sent_none_from_the_environment(model_server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-lying-around")
    model_server.url = OLLAMA_URL
    model_server.says("{}", prompt_tokens=1700)
    model_server.client(api_key=None).ask(of_words(1500))
    assert model_server.bodies[0]["max_tokens"] == 100
    assert "sk-lying-around" not in str(model_server.mock.calls[0].request.headers)


@pytest.mark.parametrize(("words", "read", "calls"), [(4000, 0, 0), (2000, 2048, 1), (2000, 1024, 1)])
def test_ollama_never_cuts_a_prompt_unnoticed(model_server, words, read, calls):
    model_server.url = OLLAMA_URL
    model_server.says("{}", prompt_tokens=read)
    with pytest.raises(ModelError, match="too long"):
        model_server.client().ask(of_words(words))
    assert len(model_server.bodies) == calls


@pytest.mark.parametrize(
    ("status", "complaint", "dropped"),
    [
        (400, "Unsupported value: 'temperature' does not support 0.8.", {"temperature"}),
        (403, "You are not allowed to request logprobs from this model", {"logprobs", "top_logprobs"}),
        (400, "This response_format type is unavailable now", {"response_format"}),
        (422, "Extra inputs are not permitted: stream_options", {"stream_options"}),
        (400, "You must be verified to stream this model.", {"stream", "stream_options"}),
        (400, "'max_tokens' is not supported. Use 'max_completion_tokens'.", {"max_tokens"}),
    ],
)
def test_a_rejected_parameter_is_dropped_for_good(model_server, status, complaint, dropped):
    model_server.fails(status, complaint)
    model_server.says("{}")
    client = model_server.client()
    assert [client.ask(REQUEST, lambda text: None).text for _ in range(2)] == ["{}", "{}"]
    first, second, third = model_server.bodies
    assert first.keys() - second.keys() == dropped
    assert second.keys() & {"max_tokens", "max_completion_tokens"}
    assert (third, model_server.pauses) == (second, [])


def test_a_server_that_rejects_both_limits_is_not_asked_for_ever(model_server):
    model_server.fails(400, "Unsupported: max_tokens, max_completion_tokens")
    with pytest.raises(ModelError, match="HTTP 400"):
        model_server.client().ask(REQUEST)
    assert len(model_server.bodies) == 3


def test_a_model_that_turns_out_to_think_is_given_room(model_server):
    model_server.says(None, "length", reasoning_content="First, I should")
    model_server.says("{}")
    assert model_server.client().ask(REQUEST).text == "{}"
    assert [body["max_tokens"] for body in model_server.bodies] == [100, 100 + THINKING_TOKENS]


def test_threads_that_meet_the_same_complaint_all_go_on(model_server):
    together = threading.Barrier(4)

    def answer(request):
        body = json.loads(request.body)
        if "max_tokens" in body:
            together.wait(30)
            return 400, {}, json.dumps({"error": {"message": "Unsupported", "param": "max_tokens"}})
        return 200, {}, json.dumps({"choices": [{"message": body["messages"][0]}]})

    model_server.mock.add_callback("POST", f"{model_server.url}/chat/completions", answer)
    client = model_server.client()
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(client.ask, [of_words(count) for count in (1, 2, 3, 4)])
    assert [len(answer.text.split()) for answer in answers] == [1, 2, 3, 4]
