"""People come and go, timers run out, workers fail and vanish, all at random. The game still ends."""

import random
from contextlib import suppress

import pytest

from companion.ai.fakes import FAKES
from companion.ai.runner import ERRANDS
from companion.games.refusals import Refusal
from companion.tables import jobs, seating
from companion.tables.leases import LEASE_SECONDS
from companion.tables.sweep import sweep_deadlines, sweep_jobs


def upset(party, chance, held):
    house = party.house
    me, other = chance.choice(list(party.tokens)), chance.choice(party.look().seats).seat
    match chance.randrange(30):
        case 0 | 1:
            party.act(me, seating.hand_to_ai, me)
        case 2 | 3:
            party.act(me, seating.come_back, me)
        case 4:
            party.join("Sam", chance.choice(["juror", "spectator"]))
        case 5 if len(party.tokens) > 1:
            party.remove(other, by=me)
        case 6:
            party.act(me, jobs.remedy, chance.choice(["retry", "skip", "stand_in"]))
        case 7:
            house.now += chance.choice([15, 200])
            sweep_deadlines(house.tables)
            sweep_jobs(house.tables)
        case 8 if held:
            house.jobs.fail(held.pop(), "It broke.")
        case roll if roll < 16 and held:
            work = held.pop(chance.randrange(len(held)))
            house.jobs.finish(work, ERRANDS[work.game][work.errand.kind](work, FAKES))
        case roll if roll < 24 and house.sent:
            held += filter(None, [house.jobs.lease(house.sent.pop(chance.randrange(len(house.sent))), 2)])
        case _:
            party.step()


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_mishaps_hangs_a_table_or_changes_it_unannounced(house, seed):
    chance, held = random.Random(seed), []
    party = house.game(people=2, ai=1, jurors=["ai", "person"], seed=str(seed), turn_seconds=30)
    party.play_until(["writing", "storytelling"][seed % 2])
    for _ in range(120):
        before = party.look()
        with suppress(Refusal):
            upset(party, chance, held)
        after = party.look()
        assert after.host in party.tokens
        assert after.version > before.version or after == before

    house.now += LEASE_SECONDS
    sweep_jobs(house.tables)
    party.act(party.look().host, jobs.remedy, "retry")
    assert len(party.play_until().result.scores) == 3
    assert {job.status for job in house.job_rows()} <= {"done"}
