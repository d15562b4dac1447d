import pytest

from companion.ai.story_checks import check, plain, trimmed
from tests.ai.stories import FOUR, GHOST, STORY, WAFFLES


def test_a_good_story_has_no_faults():
    assert not check(STORY, FOUR)


def test_a_missing_card_is_a_fault_but_the_story_can_be_told():
    faults = check(STORY, [*FOUR, GHOST])
    assert faults.missing == (GHOST,)
    assert faults
    assert not faults.untellable


def test_the_resolution_must_first_be_heard_in_the_last_part():
    faults = check(STORY.replace("day and night", "and its waffles"), FOUR)
    assert (faults.early, faults.untellable) == ((WAFFLES,), False)
    assert check(STORY.replace("waffles", "cakes"), FOUR).early == ()


@pytest.mark.parametrize(("words", "short", "long"), [(39, 1, 0), (40, 0, 0), (130, 0, 0), (131, 0, 1)])
def test_length_is_40_to_130_words(words, short, long):
    faults = check("word " * (words - 1) + "end.", [])
    assert (faults.too_short, faults.too_long) == (short, long)


def test_the_last_sentence_must_be_whole():
    assert check(STORY + " And then the", FOUR).unfinished
    assert check(STORY, FOUR, cut_off=True).unfinished
    assert not check(STORY + " “Delicious!”", FOUR).unfinished


@pytest.mark.parametrize(
    "remark",
    [
        "That is 75 words.",
        "I used all the cards.",
        "Then the ending card solved it.",
        "I hope you enjoyed it!",
        "As an AI, I had fun.",
        "Here is a funny story.",
        "Setting: a castle.",
        "I can't help with that.",
        "Plan: The llama did it.",
        "[joke Ha!",
    ],
)
def test_talk_about_the_task_is_a_fault(remark):
    assert check(f"{STORY} {remark}", FOUR).shop_talk


@pytest.mark.parametrize(
    "sentence",
    [
        "There was one problem: the bill.",
        "They played cards.",
        "“I hope you like syrup,” she said.",
        "“I can't help it!”",
        "He forgot all the words.",
    ],
)
def test_ordinary_sentences_are_not_talk_about_the_task(sentence):
    assert not check(f"{STORY} {sentence}", FOUR).shop_talk


@pytest.mark.parametrize(
    "answer",
    [
        f"**The Llama**\n\n{STORY}",
        f"# The Llama\n{STORY}",
        f"Sure! Here's the story:\n\n{STORY}\n\n(52 words)",
        f'"{STORY}"',
        f"```text\n{STORY}\n```",
        STORY.replace("llama", "*llama*").replace(". ", ".\n\n"),
    ],
)
def test_wrapping_is_removed(answer):
    assert plain(answer) == STORY


def test_a_ramble_after_the_last_card_is_cut_but_never_the_ending():
    ramble = " ".join(f"Day {n} brought {n} guests, {n} cakes and {n} songs." for n in range(10))
    assert not check(trimmed(f"{STORY} {ramble}", FOUR), FOUR)
    assert trimmed(f"{ramble} {STORY}", FOUR) == f"{ramble} {STORY}"
