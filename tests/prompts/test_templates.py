import pytest
from jinja2 import UndefinedError

import prompts


def test_a_missing_value_is_an_error():
    with pytest.raises(UndefinedError, match="text"):
        prompts.render("juror_scores")


def test_a_follow_up_begins_with_the_whole_first_question_so_the_servers_cache_is_hit():
    first = prompts.render("juror_scores", text="A story.")
    follow_up = prompts.render("juror_reason", text="A story.", scores="{}")
    assert follow_up.messages[: len(first.messages)] == first.messages
    assert follow_up.version != first.version
