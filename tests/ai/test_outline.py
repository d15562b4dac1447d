import re
from collections import Counter

import pytest

import prompts
from companion.ai.outline import story_in, story_values
from companion.ai.story_checks import plain
from companion.ai.voices import VOICES
from companion.games.nanofictionary.cards import CARDS
from tests.ai.stories import FOUR, GHOST, STORY
from tests.benchmarks.stories import opening

START, END = STORY.split(" Then ")


def question(cards, take=0):
    return prompts.render("author_story", **story_values(cards, VOICES["pirate"], take)).messages


@pytest.mark.parametrize(
    "answer",
    [
        STORY,
        f"Plan: She owns it.\n[llama] {START}\n[so waffles] Then {END}",
        f"Plan: She owns it. [llama] {START} [so waffles] Then {END}",
        f"She owns it.\n\n**[llama]** {START}\n**[so waffles]:** Then {END}",
        f"[plan] She owns it.\n1. [llama] {START}\n2. [so waffles] Then {END}",
        f"**Plan:** She owns it.\n\n{STORY}",
        f"## Plan\nShe owns it.\n\n## Story\n{STORY}",
        f"Twist: She owns it. Story: {STORY}",
        f"Plan: She owns it.\nStyle: pirate\nOutline: [llama] [joke]\nBegin: {STORY}",
        f"{STORY}\n\nPlan: She owns it.",
        f"{STORY}\n[52 words]",
    ],
)
def test_only_the_story_comes_out_of_an_answer(answer):
    assert plain(story_in(answer)) == STORY


@pytest.mark.parametrize(
    "sentence", ["She had a plan: run.", "Plans are for cowards.", "A true story: hers."]
)
def test_a_story_may_speak_of_plans_and_stories(sentence):
    assert plain(story_in(f"{STORY}\n{sentence}")) == f"{STORY} {sentence}"


def test_the_outline_has_every_card_with_the_resolution_last():
    outline = question([*reversed(FOUR), GHOST])[-1][1].split("Outline: ")[1]
    assert re.sub("because|luckily", "twist", outline) == (
        "[llama] [at castle] [then hiccups] [but ghost] [twist llama] [so waffles] [joke]"
    )


def test_every_card_has_a_name_in_the_outline_by_which_code_finds_it():
    for card in CARDS.values():
        if card.kind != "action":
            assert card.found_in(question([card])[-1][1].split("Outline: ")[1])


def test_each_take_has_another_opening_and_the_characters_take_turns_as_hero():
    takes = [story_values([*FOUR, GHOST], VOICES["granny"], take) for take in range(4)]
    assert [values["hero"] for values in takes] == ["llama", "ghost", "llama", "ghost"]
    assert len({opening(values["opening"]) for values in takes}) == 4


def test_the_warm_up_shares_all_but_the_last_message_with_a_real_question():
    assert question([])[:-1] == question(FOUR)[:-1]


def test_no_two_openings_start_alike():
    starts = Counter(opening(line) for voice in VOICES.values() for line in voice.openings)
    assert max(starts.values()) == 1
    assert all(len(voice.openings) >= 12 for voice in VOICES.values())


def test_neither_a_voice_nor_an_example_gives_away_a_card():
    said = [" ".join((*voice.openings, *voice.phrases)) for voice in VOICES.values()]
    said += [content for role, content in question([]) if role == "assistant"]
    endings = [card for card in CARDS.values() if card.kind == "resolution"]
    heard = [re.sub(r"\[.*?\]", "", text) for text in said]
    assert [card.text for card in endings if any(map(card.found_in, heard))] == []
