import json

import pytest

from companion.settings import Settings
from companion.web.app import create_app
from tests.support import house  # noqa: F401


class Api:
    """The HTTP API as an outside program sees it."""

    def __init__(self, tables, **settings):
        self.client = create_app(tables, Settings(**settings)).test_client()

    def __call__(self, method, path, token=None, headers=None, **more):
        headers = {**({"Authorization": f"Bearer {token}"} if token else {}), **(headers or {})}
        return self.client.open(f"/api/v1{path}", method=method, headers=headers, **more)

    def ok(self, *arguments, **more):
        response = self(*arguments, **more)
        assert 200 <= response.status_code < 300, response.text
        assert "Set-Cookie" not in response.headers
        return response.json

    def refused(self, *arguments, **more):
        """Gives the problem, having checked that it is one."""
        response = self(*arguments, **more)
        assert 400 <= response.status_code < 500, response.text
        assert response.mimetype == "application/problem+json"
        assert response.json["status"] == response.status_code
        assert response.json["detail"]
        return response.json

    def stream(self, code, token, **more):
        return Stream(self("GET", f"/tables/{code}/events", token, **more))


class Stream:
    def __init__(self, response):
        self.response, self._chunks = response, response.iter_encoded()

    def next(self):
        """The next event's fields, or None at the end."""
        if (chunk := next(self._chunks, None)) is None:
            return None
        assert chunk.endswith(b"\n\n")
        fields = dict(line.split(": ", 1) for line in chunk.decode().strip().splitlines())
        return {**fields, "data": json.loads(fields["data"])}

    def next_state(self):
        return next((event for event in iter(self.next, None) if event["event"] == "state"), None)


@pytest.fixture
def api_with(house):  # noqa: F811
    return lambda **settings: Api(house.tables, **settings)


@pytest.fixture
def api(api_with):
    return api_with()
