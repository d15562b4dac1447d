import pytest

from companion.files.cards import cards_in


@pytest.mark.parametrize(
    "value",
    [
        ["a dragon", " a key", "", None],
        [{"text": "a dragon"}, {"text": "a key"}],
        '["a dragon", "a key"]',
        "['a dragon', 'a key']",
        "[a dragon, a key]",
        "a dragon;a key;",
        "a dragon | a key",
        "- a dragon\n- a key",
        "1. a dragon\n2) a key",
        "a dragon, a key",
        "a dragon, and a key",
    ],
)
def test_a_list_however_it_is_written(value):
    assert cards_in({"cards": value}) == ["a dragon", "a key"]


@pytest.mark.parametrize(
    ("fields", "cards"),
    [
        ({"cards": "a tall, dark stranger; a key"}, ["a tall, dark stranger", "a key"]),
        ({"cards": "A twin, who is pretending, 1,000 bees"}, ["A twin, who is pretending", "1,000 bees"]),
        ({"card 1": "rock, paper", "card2": 1984, "card 3": None}, ["rock, paper", "1984"]),
    ],
)
def test_commas_inside_a_card(fields, cards):
    assert cards_in(fields) == cards


@pytest.mark.parametrize("fields", [{"cards": 4}, {"cards": "3,5"}, {"cards score": "good"}, {"cards": "[]"}])
def test_a_mark_is_no_card(fields):
    assert cards_in(fields) == []


@pytest.mark.parametrize("value", [[["nested"]], {"a": 1}, True, '["cut off', "x" * 6000])
def test_what_is_no_list_of_cards_is_refused(value):
    with pytest.raises(ValueError, match="cards"):
        cards_in({"cards": value})
