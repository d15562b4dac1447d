"""Answers, good and bad, whole and streamed."""

import pytest

from companion.ai.answers import Token
from companion.ai.errors import BadAnswer
from companion.ai.request import Message, Request

STORY = Request("story", "1", (Message("user", "Tell a tale."),), 100, 0.8)
SCORE = Request("score", "1", (Message("user", "Score it."),), 1, 0, logprobs=True)


def logprobs(*texts):
    rival = {"token": "5", "logprob": -2.0}
    return {"content": [{"token": text, "logprob": -0.5, "top_logprobs": [rival]} for text in texts]}


def test_a_plain_answer(model_server):
    model_server.says(" A tale. ")
    client = model_server.client()
    answer = client.ask(STORY)
    assert (answer.text, answer.cut_off, answer.tokens) == ("A tale.", False, ())
    assert (answer.prompt_tokens, answer.completion_tokens, client.label) == (12, 5, "storyteller")
    messages = [{"role": "user", "content": "Tell a tale."}]
    assert model_server.bodies == [
        {"model": "storyteller", "messages": messages, "max_tokens": 100, "temperature": 0.8}
    ]
    assert model_server.mock.calls[0].request.headers["authorization"] == "Bearer sk-secret"


def test_a_cut_off_answer_says_so(model_server):
    model_server.says("Once upon a", "length")
    assert model_server.client().ask(STORY).cut_off


@pytest.mark.parametrize(
    "message",
    [
        {"content": "<think>plan</think>A tale."},
        {"content": "plan</think>A tale."},
        {"content": "A tale.", "reasoning": "plan"},
        {"content": "A tale.", "reasoning_content": "plan"},
        {"content": [{"type": "thinking", "text": "plan"}, {"type": "text", "text": "A tale."}]},
    ],
)
def test_thoughts_stay_out_of_the_text(model_server, message):
    model_server.says(**message)
    assert model_server.client().ask(STORY).text == "A tale."


@pytest.mark.parametrize(
    "response",
    [
        {"json": {"choices": [{"message": {"content": " \n"}}]}},
        {"json": {"choices": [{"message": {"content": None, "reasoning": "plan"}}]}},
        {"json": {"choices": [{"message": {"content": "<think>plan"}}]}},
        {"json": {"choices": [{"message": {"content": None, "refusal": "No."}}]}},
        {"json": {"choices": [{"message": {"content": "Once"}, "finish_reason": "content_filter"}]}},
        {"json": {"choices": [{"message": {"content": "I'm sorry, but I can't help with that."}}]}},
        {"json": {"choices": [{"message": None}]}},
        {"json": {"choices": []}},
        {"json": {"choices": "many"}},
        {"json": {"id": "1"}},
        {"body": '{"choices": [{"mess'},
        {"body": ""},
    ],
)
def test_a_bad_answer_is_asked_again_once(model_server, response):
    model_server.sends(**response)
    with pytest.raises(BadAnswer) as caught:
        model_server.client().ask(STORY)
    assert (caught.value.cause, len(model_server.bodies)) == ("answer", 2)


def test_the_second_answer_may_be_good(model_server):
    model_server.says(None)
    model_server.says("I can't help laughing when I think of that goose.")
    assert model_server.client().ask(STORY).text.endswith("goose.")


@pytest.mark.parametrize(
    ("message", "spelled"),
    [
        ({"content": "4"}, ["4", "<|end|>"]),
        ({"content": "<think>4</think>\n4"}, ["<think>", "4", "</think>", "\n", "4"]),
        ({"content": "4", "reasoning_content": "3 or 4"}, ["3", " or", " 4", "4"]),
    ],
)
def test_tokens_are_those_of_the_visible_text(model_server, message, spelled):
    model_server.says(**message, logprobs=logprobs(*spelled))
    assert model_server.client().ask(SCORE).tokens == (Token("4", {"4": -0.5, "5": -2.0}),)
    assert model_server.bodies[0]["top_logprobs"] == 20


@pytest.mark.parametrize("given", [None, {"content": None}, logprobs("<think>", "4", "</think>")])
def test_no_tokens_when_the_provider_gives_none_for_the_text(model_server, given):
    model_server.says("4", logprobs=given)
    assert model_server.client().ask(SCORE).tokens == ()


def test_a_stream_shows_the_text_as_it_grows(model_server):
    thought = {"choices": [{"delta": {"reasoning_content": "plan"}}]}
    model_server.streams(thought, "<th", "ink>plan</th", "ink>\n", "李 ran.", " The End.")
    shown = []
    answer = model_server.client().ask(STORY, shown.append)
    assert shown == ["李 ran.", "李 ran. The End."]
    assert (answer.text, answer.prompt_tokens, model_server.bodies[0]["stream"]) == (shown[-1], 12, True)


def test_a_lone_closing_tag_takes_back_what_was_shown(model_server):
    model_server.streams("plan", "</think>", "A tale", finish_reason="length")
    shown = []
    assert model_server.client().ask(STORY, shown.append).cut_off
    assert shown[-2:] == ["", "A tale"]


@pytest.mark.parametrize("ending", [(), ({"error": {"code": 502, "message": "Provider went away"}},)])
def test_a_broken_stream_starts_over(model_server, ending):
    model_server.streams("Once", *ending, finish_reason=None)
    model_server.streams("Twice.")
    shown = []
    assert model_server.client().ask(STORY, shown.append).text == "Twice."
    assert shown == ["Once", "", "Twice."]


def test_a_server_that_ignores_streaming_still_shows_its_text(model_server):
    model_server.says("A tale.")
    shown = []
    model_server.client().ask(STORY, shown.append)
    assert shown == ["A tale."]


def test_a_listener_can_stop_the_call(model_server):
    def stop(text):
        raise InterruptedError(text)

    model_server.streams("Once", " more.")
    with pytest.raises(InterruptedError, match=r"^Once$"):
        model_server.client().ask(STORY, stop)
