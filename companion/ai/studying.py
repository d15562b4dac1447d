"""The prompts whose examples the built-in model reads on its first start, in the order a game needs them."""

from companion.ai.builtin_client import BuiltinClient
from companion.ai.client import Client
from companion.ai.outline import story_values
from companion.ai.speaker import request_for
from companion.ai.voices import VOICES
from companion.games.interface import Json

QUIET_SECONDS = 3

_PROMPTS: dict[str, Json] = {
    "author_story": story_values([], next(iter(VOICES.values()))),
    "juror_marks": {"text": ""},
    "juror_plea": {"sentence": ""},
    "juror_comments": {"story": "", "praise": "sense", "fault": "sense", "sentence": None},
    "juror_card": {"lines": [], "card": ""},
}


def study(client: Client) -> None:
    if isinstance(client, BuiltinClient):
        for template, values in _PROMPTS.items():
            client.study(request_for(template, values, max_tokens=1), QUIET_SECONDS)
