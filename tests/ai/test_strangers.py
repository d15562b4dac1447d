import pytest

from companion.ai.strangers import NARRATOR, invented_names, strangers
from companion.games.nanofictionary.cards import CARDS
from tests.ai.stories import FOUR, STORY


@pytest.mark.parametrize(
    ("addition", "found"),
    [
        ("A wizard came. Wizards always do.", "the wizard"),
        ("The mayor wept, so they hugged the mayor.", "the mayor"),
        ("She was named Dolores.", "Dolores"),
        ("They all thanked Bob. Bob bowed.", "Bob"),
        ("I ran in. I lifted the wall. My arms ached. I won.", NARRATOR),
    ],
)
def test_a_major_character_from_no_card_is_found(addition, found):
    assert strangers(f"{STORY} {addition}", FOUR) == (found,)


@pytest.mark.parametrize(
    "addition",
    [
        "A wizard walked by.",
        "The Llama bowed, and the Llama left.",
        "It was Monday. It is always Monday.",
        "I had a hunch.",
        '"I did it. I am sorry," she said. "I was hungry." Then, \'I fell. I wept. I left.\' She did.',
    ],
)
def test_passers_by_cards_and_speech_are_not_strangers(addition):
    assert strangers(f"{STORY} {addition}", FOUR) == ()


def test_whoever_a_card_mentions_belongs_in_the_story():
    for card in CARDS.values():
        assert strangers(f"{card.text}. {card.text}.", [card]) == ()


def test_invented_names_leave_out_the_first_word_of_a_sentence_or_speech():
    assert invented_names('Soon Elara met the Ghost. "Hello," said Mr. Pim.', FOUR) == {
        "Elara",
        "Ghost",
        "Pim",
    }
