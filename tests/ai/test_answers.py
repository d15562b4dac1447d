import pytest

from companion.ai.answers import parse_json, strip_thoughts
from companion.ai.errors import BadAnswer


@pytest.mark.parametrize(
    ("raw", "visible"),
    [
        ("<think>\nplan\n</think>\n\nA tale.", "A tale."),
        ("plan</think>A tale.", "A tale."),
        ("A tale.<think>plan", "A tale."),
        ("<think>plan", ""),
        ("<THINKING>a</THINKING>A <think>b</think>tale.", "A tale."),
        ("I think 2 < 3, <b>truly</b>.", "I think 2 < 3, <b>truly</b>."),
    ],
)
def test_thoughts_are_stripped(raw, visible):
    assert strip_thoughts(raw) == visible


@pytest.mark.parametrize(
    "raw",
    [
        '{"note": "a }\\nb"}',
        '```json\n{\n  "note": "a }\\nb"\n}\n```',
        'Sure {friend}! {"note": "a }\\nb"} Anything else? {"note": "no"}',
        '<think>{"note": "draft"}</think>{"note": "a }\\nb"}',
        '{"note": "a }\nb"}',
    ],
)
def test_json_is_found(raw):
    assert parse_json(raw) == {"note": "a }\nb"}


@pytest.mark.parametrize(
    "raw",
    [
        "",
        "null",
        "[1, 2]",
        "Four out of five.",
        '{"notes": [{"quote": "whole"}, {"quote": "cut',
        '{"score": NaN}',
        '{"score": 1e999}',
        '{"note": "\\ud800"}',
        pytest.param('{"a":' * 20_000, id="deep"),
    ],
)
def test_anything_else_is_a_bad_answer(raw):
    with pytest.raises(BadAnswer):
        parse_json(raw)
