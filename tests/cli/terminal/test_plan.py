import click
import pytest

from companion.cli.terminal.plan import make_plan


def plan(game="nanofictionary", seats="me,ai,ai", names=(), options=()):
    return make_plan(game, seats, names, 1, options, 0)


def test_names_go_to_the_people_in_order():
    made = plan(seats="ai, ME,me", names=["Ada"], options=["turn_seconds=30"])
    assert (made.seats, made.options, made.seed) == ([None, "Ada", "Player 2"], {"turn_seconds": 30}, "0")


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"game": "chess"}, "no game called 'chess'. Choose from: nanofictionary"),
        ({"seats": "me,cat,ai"}, "not 'cat'"),
        ({"seats": "me,ai"}, "3 to 6 players"),
        ({"names": ["Ada", "Bo"]}, "Each --name needs"),
        ({"options": ["speed\n=1"]}, r"no option 'speed\n'. Choose from: turn_seconds"),
        ({"options": ["turn_seconds"]}, "turn_seconds=VALUE"),
    ],
)
def test_a_mistake_is_named(given, said):
    with pytest.raises(click.ClickException) as raised:
        plan(**given)
    assert said in raised.value.message
