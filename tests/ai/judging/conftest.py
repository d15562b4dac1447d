import json

import pytest

from companion.ai.juror import ModelJuror
from companion.ai.memory import ShortMemory
from companion.ai.speaker import Speaker
from tests.ai.scripted import answer_for

KINDS = {"You mark": "marks", "You check": "card", "A sentence": "plea", "You are a kind": "comments"}


class Provider:
    """Answers as `answer_for` does, except for the kinds of request in `says`."""

    def __init__(self, server):
        self.says, self.logprobs, self.asked = {}, {}, []
        server.mock.add_callback("POST", f"{server.url}/chat/completions", self._answer)

    def questions(self, kind):
        return [question for each, question in self.asked if each == kind]

    def _answer(self, request):
        body = json.loads(request.body)
        [kind] = (kind for start, kind in KINDS.items() if body["messages"][0]["content"].startswith(start))
        question = body["messages"][-1]["content"]
        self.asked.append((kind, question))
        said = self.says.get(kind) or answer_for(body)
        said = said(question) if callable(said) else said
        choice = {
            "message": {"content": said if isinstance(said, str) else json.dumps(said)},
            "finish_reason": "stop",
            "logprobs": {"content": self.logprobs.get(kind)},
        }
        return 200, {}, json.dumps({"choices": [choice]})


@pytest.fixture
def provider(model_server):
    return Provider(model_server)


@pytest.fixture
def juror(model_server, provider):
    return ModelJuror(Speaker(model_server.client(), memory=ShortMemory()))
