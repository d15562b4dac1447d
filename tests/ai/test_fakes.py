import random

from companion.ai.fakes import FAKES
from companion.ai.story_checks import check
from companion.ai.voices import VOICES
from companion.games.nanofictionary.cards import CARDS, PLOT_DEVICES, of_kind


def test_the_stand_in_passes_the_same_checks_as_a_model_and_signs_as_fake():
    chance = random.Random(1)
    for _ in range(300):
        kinds = [*PLOT_DEVICES, *chance.sample(PLOT_DEVICES, chance.randrange(3))]
        cards = list({CARDS[chance.choice(of_kind(CARDS, kind))] for kind in kinds})
        draft = FAKES.author.write(cards, VOICES["robot"])
        reading = FAKES.juror.read(draft.text, cards)
        assert not check(draft.text, cards)
        assert draft == FAKES.author.write(cards, VOICES["robot"])
        assert (draft.model, reading.model) == ("fake", "fake")
        assert all(1 <= score <= 5 for score in reading.scores.values())
