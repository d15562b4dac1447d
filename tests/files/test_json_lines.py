import json

import pytest

from companion.files import Unreadable


def test_ids_and_texts_are_echoed_exactly(read):
    ids = [7, "7", 0, 1.5, 10**30, " a b ", ["x", 1]]
    text = " One\u2028two\r\n"
    rows = read("s.jsonl", "\n".join(json.dumps({"id": id, "text": text}, ensure_ascii=False) for id in ids))
    assert repr([row.id for row in rows]) == repr(ids)
    assert {row.text for row in rows} == {text}


@pytest.mark.parametrize(
    "content",
    [
        '{"Story": "Once.", "Cards": ["a key"]}',
        '// stories\r\n\r\n{"text": "Once.", "cards": "a key", "id": NaN},\r\n',
        '[\n {"text": "Once.",\n  "cards": ["a key"]}\n]',
        '{\n "text": "Once.",\n "cards": ["a key"]\n}',
        '```json\n{"text": "Once.", "cards": ["a key"]}\n```',
    ],
)
def test_other_ways_to_write_it(read, content):
    (row,) = read("s.jsonl", content)
    assert (row.id[:8], row.text, row.cards) == ("s.jsonl:", "Once.", ["a key"])


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('{"text": "Cut', "not valid JSON: unterminated string"),
        ('"Once."', "not an object"),
        ('{"id": 1}', 'no "text"'),
        ('{"text": " \\u200b"}', "empty"),
        ('{"text": ["Once."]}', "not text"),
        ('{"text": "Once.", "cards": [[]]}', "list of texts"),
        pytest.param('{"a":' * 21 + "1" + "}" * 21, "20 levels", id="deep"),
        pytest.param("[" * 100_000, "20 levels", id="bottomless"),
        pytest.param('{"id": ' + "9" * 5000 + "}", "too long", id="number"),
    ],
)
def test_a_bad_line_loses_no_other(read, line, said):
    before, bad, after = read("s.jsonl", f'{{"text": "A."}}\n\n{line}\n{{"text": "B."}}\n')
    assert (before.text, after.text, bad.place) == ("A.", "B.", "s.jsonl, line 3")
    assert said in bad.problem


def test_other_keys_may_stand_in_for_the_story(read):
    (row,) = read("s.jsonl", '{"start": "It rained.", "ratings": {"sense": 2}}', text_columns=["start"])
    assert (row.text, row.problem, row.fields["ratings"]) == ("", None, {"sense": 2})


@pytest.mark.parametrize(
    ("lines", "said"), [(["id,text", "1,Once."], "No line"), (["{}"] * 10_001, "10,000 rows")]
)
def test_a_useless_file_says_why(read, lines, said):
    with pytest.raises(Unreadable, match=said):
        read("s.jsonl", "\n".join(lines))
