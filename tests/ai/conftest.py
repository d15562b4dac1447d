import json

import httpx2
import pytest
import requests
import responses

from companion.ai.client import Client


class RequestsTransport(httpx2.BaseTransport):
    """`responses` intercepts only `requests`, and the openai client speaks httpx2."""

    def handle_request(self, request):
        try:
            reply = requests.request(
                request.method,
                str(request.url),
                headers=dict(request.headers),
                data=request.read(),
                stream=True,
            )
        except requests.Timeout as error:
            raise httpx2.ReadTimeout(str(error)) from error
        except requests.ConnectionError as error:
            raise httpx2.ConnectError(str(error)) from error
        # Small pieces split events and characters, as a network does.
        return httpx2.Response(reply.status_code, headers=dict(reply.headers), content=reply.iter_content(7))


class ModelServer:
    """A scripted provider. Replies are given in order, and the last one repeats."""

    url = "http://models.test/v1"

    def __init__(self, mock, http_client):
        self.mock = mock
        self.http_client = http_client
        self.pauses = []

    def client(self, model="storyteller", api_key="sk-secret", timeout=60, **options):
        return Client(
            model,
            self.url,
            api_key,
            timeout,
            http_client=self.http_client,
            sleep=self.pauses.append,
            **options,
        )

    @property
    def bodies(self):
        return [json.loads(call.request.body) for call in self.mock.calls]

    def sends(self, **response):
        self.mock.post(f"{self.url}/chat/completions", **response)

    def says(self, content, finish_reason="stop", logprobs=None, prompt_tokens=12, **message):
        choice = {
            "message": {"content": content, **message},
            "finish_reason": finish_reason,
            "logprobs": logprobs,
        }
        self.sends(
            json={"choices": [choice], "usage": {"prompt_tokens": prompt_tokens, "completion_tokens": 5}}
        )

    def fails(self, status, message, headers=None, **error):
        self.sends(status=status, headers=headers, json={"error": {"message": message, **error}})

    def streams(self, *pieces, finish_reason="stop"):
        """Each piece is some text or a whole chunk. Without a finish reason the stream breaks off."""
        chunks = [{"choices": [{"delta": {"content": p}}]} if isinstance(p, str) else p for p in pieces]
        if finish_reason:
            chunks.append({"choices": [{"delta": {}, "finish_reason": finish_reason}]})
            chunks.append({"choices": [], "usage": {"prompt_tokens": 12, "completion_tokens": len(pieces)}})
        events = "".join(f"data: {json.dumps(chunk, ensure_ascii=False)}\r\n\r\n" for chunk in chunks)
        ending = "data: [DONE]\n\n" if finish_reason else ""
        self.sends(body=f": keep-alive\n\n{events}{ending}".encode(), content_type="text/event-stream")


@pytest.fixture
def model_server():
    with (
        responses.RequestsMock(assert_all_requests_are_fired=False) as mock,
        httpx2.Client(transport=RequestsTransport()) as http_client,
    ):
        yield ModelServer(mock, http_client)
