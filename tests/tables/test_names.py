import pytest

from companion.games.refusals import Malformed
from companion.tables import names


@pytest.mark.parametrize(
    "name", ["ليلى", "李", "O'Neil", "<b>x</b>", "👩\u200d🚀", "می\u200cخواهم", "x" * 30]
)
def test_a_name_is_kept_as_typed(house, name):
    party = house.lobby()
    assert party.seat(party.join(name)).name == name


@pytest.mark.parametrize(
    "name",
    [
        "",
        "  ",
        "\u200b",
        "\u3164\u2800",
        "x" * 31,
        "a\nb",
        "a\x00",
        "a\ud800",
        "a\uffff",
        "a\u202eb",
        "a\u2028b",
    ],
    ids=ascii,
)
def test_an_unfit_name_opens_no_table_and_takes_no_seat(house, name):
    party = house.lobby()
    before = house.rows()
    with pytest.raises(Malformed, match="name"):
        party.join(name)
    with pytest.raises(Malformed, match="name"):
        house.tables.open("nanofictionary", name, {})
    assert house.rows() == before


def test_a_code_is_found_however_it_is_typed(house):
    code = house.lobby().code
    assert house.tables.preview(f" {code[:2].lower()}-{code[2:]} ").code == code


def test_a_code_in_use_is_not_given_again(house, monkeypatch):
    monkeypatch.setattr(names, "new_code", iter(["BBBBB", "BBBBB", "CCCCC"]).__next__)
    assert [house.lobby().code, house.lobby().code] == ["BBBBB", "CCCCC"]


def test_tokens_are_not_stored(house):
    party = house.game(people=3, ai=0)
    stored = repr(house.rows())
    assert [token for token in party.tokens.values() if token in stored] == []
