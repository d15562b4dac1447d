import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.ai.judging.lines import MOST_TOKENS, abridged, joined, lines_of
from companion.ai.judging.spelling import mended

STORY = 'Mr. Fox ran home. "Who is there?" he asked. I said nothing!'


def written(text):
    return [line.written for line in lines_of(text)]


def test_sentences_are_exact_parts_of_the_story():
    assert written(STORY) == ["Mr. Fox ran home.", '"Who is there?" he asked.', "I said nothing!"]


@pytest.mark.parametrize(
    "same",
    [
        STORY.lower(),
        STORY.upper(),
        "Mr. Fox ran home .  “Who is there?” he asked . i sed nuthing !!!",
        'Mr. **Fox** ran home.\r\n\r\n"Who is there?" he asked.I said nothing!',
        f"{STORY} By Sam Lee",
        f"Written by DeShawn Williams\n{STORY}",
        f"By Amira Khan\n{STORY}",
        f"Name: Zoë O'Neil, class 4\n\n{STORY}",
        f"{STORY}\n\n– Mei Ling Chen",
        f"{STORY}\nby J. Smith, age 9",
    ],
)
def test_capitals_spacing_spelling_and_a_byline_do_not_show(same):
    assert joined(lines_of(same)) == joined(lines_of(STORY))


@pytest.mark.parametrize(
    "row",
    [
        "By the river sat a frog",
        "By bedtime I found my ring.",
        "By midnight, water filled our kitchen.",
        "– Come here, he said.",
        "— I did",
    ],
)
def test_a_row_of_the_story_is_not_taken_for_a_byline(row):
    assert written(f"{row}\n\n{STORY}\n\n{row}")[::4] == [row, row]


def test_rows_end_sentences_unless_the_margin_made_them():
    assert written("Rain\nOn the roof\nAll night") == ["Rain", "On the roof", "All night"]
    row = "the old grey cat walked along the top of the garden wall"
    assert len(written(f"{row} and\n{row} and\n{row}.")) == 1


def test_a_story_without_full_stops_is_still_cut_up():
    parts = written("we went to the park and then we had chips " * 12)
    assert len(parts) > 2
    assert all(part.startswith("and then") for part in parts[1:])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("wuz", "was"), ("becuz", "because"), ("nite", "night"), ("askt", "asked"), ("skool", "school")]
    + [(word, word) for word in ("wombat", "zorblax", "llama's", "niño", "ye")],
)
def test_spelling(typed, meant):
    assert mended(typed) == meant


def test_a_name_or_a_word_on_a_card_is_right_as_it_stands():
    assert joined(lines_of("Neru sang. I like Neru.")) == "Neru sang. I like neru."
    assert joined(lines_of("A frend came.", {"frend"})) == "A frend came."


def test_a_name_that_opens_a_sentence_stays_and_a_slip_there_is_mended():
    assert joined(lines_of("Kofi ran. Priya hid. Thay won.")) == "Kofi ran. Priya hid. They won."


def test_a_byline_after_a_title_is_left_out():
    assert written("The Storm by Sam Lee\nIt rained.") == ["The Storm", "It rained."]


def test_a_thousand_english_words_are_read_whole_and_noise_from_its_ends():
    english = lines_of("The little boat drifted under the bridge, and nobody noticed. " * 100)
    assert abridged(english) == english
    noise = lines_of("猫が屋根の上で眠っていた" * 1000)
    kept = abridged(noise)
    assert (kept[0], kept[-1]) == (noise[0], noise[-1])
    assert len(joined(kept).encode()) < 2 * MOST_TOKENS


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(st.sampled_from(list('ab Iß.!?…"”\n\r-:*é猫。1')), max_size=80))
def test_whatever_is_typed_each_sentence_is_in_it(text):
    assert all(line.written and line.written in text for line in lines_of(text))
