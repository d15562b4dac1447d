import io

import pytest

from companion.cli.terminal.console import Terminal


@pytest.fixture
def terminal():
    return Terminal(as_json=False, attended=True)


def test_text_is_neither_markup_nor_escape_codes(terminal, capsys):
    terminal.say("[red]ليلى[/x] :smile: \x1b[2J\x9b1m\x07\u202e李")
    assert capsys.readouterr().out == "[red]ليلى[/x] :smile: [2J1m李\n"


def test_a_bad_answer_is_asked_for_again(terminal, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("\n0\n3\n-1\n1 2\ntwo\n 2 \n"))
    assert terminal.choose("Which?", [("Cat", "c"), ("Dog", "d")]) == "d"
    assert capsys.readouterr().out.count("Type one number from 1 to 2.") == 6


def test_the_end_of_input_is_not_asked_for_again(terminal, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("x\n"))
    with pytest.raises(EOFError):
        terminal.choose_some("Which?", [("Cat", "c")])
