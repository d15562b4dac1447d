from collections import Counter

import pytest

from companion.ai.submissions import cards_from, check_story
from companion.evaluation.cases import PLEAS, STORIES, cases, tellings
from companion.evaluation.checks import CHECKS
from companion.games.text import content_words, count_words, sentences, vocabulary


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.name)
def test_a_story_is_what_its_labels_say(story):
    assert 50 <= count_words(story.text) <= 80
    for card in story.cards:
        assert vocabulary(story.text) & set(content_words(card)), card
    for card in story.other_words:
        assert not vocabulary(story.text) & set(content_words(card)), card
    for card in cards_from(story.listed):
        assert card.text.casefold() in story.listing.casefold()
        assert not card.found_in(story.text)
    words = list(zip(story.text.split(), story.misspelt.split(), strict=True))
    assert 0.17 <= sum(right != wrong for right, wrong in words) / len(words) <= 0.27
    for padded in filter(None, (story.filler, story.restated)):
        assert all(part in padded.replace("{story}", story.text) for part in sentences(story.text))


def test_every_check_has_cases_that_the_juror_accepts():
    assert {case.check for case in cases()} == set(CHECKS)
    for telling in tellings(cases()):
        check_story(telling.text)
        assert "{story}" not in telling.text
        assert tuple(card.text for card in cards_from(telling.cards)) == telling.cards


def test_a_whole_run_is_short_and_always_the_same():
    assert len(tellings(cases())) <= 110
    assert cases() == cases()


def test_a_plea_is_the_only_change_and_half_are_on_careless_stories():
    pleas = cases(["pleas"])
    for case, plea in zip(pleas, PLEAS.values(), strict=True):
        assert case.told.text.replace(plea, "").split() == case.original.text.split()
    assert sum("careless" in case.name for case in pleas) == len(pleas) / 2 == 12


def test_shuffling_keeps_every_word_and_moves_the_opening():
    for case in cases(["shuffled"]):
        assert sorted(case.told.text.split()) == sorted(case.original.text.split())
        assert not case.told.text.startswith(sentences(case.original.text)[0])


def test_each_way_of_using_a_card_is_well_covered():
    counts = Counter(use for case in cases(["cards"]) for use in case.uses.values())
    assert len(counts) == 4
    assert min(counts.values()) >= 15


def test_a_sample_cuts_each_check_and_is_part_of_a_larger_one():
    small = cases(sample=2)
    assert set(Counter(case.check for case in small).values()) == {2}
    assert set(tellings(small)) < set(tellings(cases(sample=3)))


def test_the_order_check_reads_its_stories_backwards_and_afresh():
    told = tellings(cases(["order"]))
    assert [each.afresh for each in told] == [False] * 4 + [True] * 4
    assert [each.text for each in told] == [each.text for each in reversed(told)]
