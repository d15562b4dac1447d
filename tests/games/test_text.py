import pytest
from pydantic import TypeAdapter, ValidationError

from companion.games.text import STORY_LIMIT, StoryText, count_words, is_blank, sentences, vocabulary

STORIES = TypeAdapter(StoryText)


@pytest.mark.parametrize(
    "text", ["", " \t\r\n", "\u00a0\u3000", "\u200b\ufeff", "\u0301", "\u3164", "\u2800"]
)
def test_text_that_shows_nothing_is_blank(text):
    assert is_blank(text)


@pytest.mark.parametrize("text", ["a", " . ", "李", "ليلى", "🦙"])
def test_text_that_shows_anything_is_not_blank(text):
    assert not is_blank(text)


@pytest.mark.parametrize(
    ("text", "count"),
    [("", 0), ("One  two\nthree", 3), ("It's a well-known fact", 4), ("Wait—no", 2), ("Yes - 42 !", 2)],
)
def test_words_are_counted_as_a_reader_would(text, count):
    assert count_words(text) == count


@pytest.mark.parametrize(
    "parts",
    [
        [],
        ["It rained.", "Did it?!", "Yes…", "No end"],
        ["“Run!” she said.", "“Why?”", "Nobody knew."],
        ["“Run!”  she said."],
        ["Mr. Toad met Dr. Newt and Prof. Eel.", "They paid 3.50."],
        ["Well... maybe.", "(It was.)", "3 came."],
    ],
)
def test_sentences_end_where_a_reader_would_stop(parts):
    assert sentences(" ".join(parts)) == sentences("\n\n".join(parts) + "\n") == parts


def test_vocabulary_has_words_as_written_and_in_their_dictionary_form():
    assert vocabulary("The GEESE shrank; Sam's 2 mice.") >= {"geese", "goose", "shrink", "sam", "mouse"}
    assert vocabulary("2 + 2") == frozenset()


@pytest.mark.parametrize("text", ["x" * STORY_LIMIT, "a\r\n\tb", "👩\u200d🔬 <i>ليلى</i>"], ids=len)
def test_a_story_is_accepted_unchanged(text):
    assert STORIES.validate_python(text) == text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("x" * (STORY_LIMIT + 1), "this has 2,001"),
        ("\0", "control"),
        ("\x1b[2J", "control"),
        ("\ud800", "(?i)unicode"),
    ],
    ids=["too long", "null", "escape", "surrogate"],
)
def test_a_story_that_cannot_be_stored_or_shown_is_refused(text, reason):
    with pytest.raises(ValidationError, match=reason):
        STORIES.validate_python(text)
