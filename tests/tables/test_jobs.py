from functools import partial

import pytest

from companion.ai.fakes import FAKES
from companion.ai.runner import ERRANDS
from companion.games.interface import SPARE
from companion.storage.rows import JobRow
from companion.tables import jobs, play, seating
from companion.tables.errors import Conflict, Forbidden
from companion.tables.jobs import Outcome
from companion.tables.leases import ATTEMPT_LIMIT, LEASE_SECONDS
from companion.tables.sweep import sweep_jobs
from tests.support import at_once

KINDS = ["collect", "write", "tell", "read", "award", "verdict", "vote"]


def outcome_of(work):
    return ERRANDS[work.game][work.errand.kind](work, FAKES)


def next_work(party, wanted, slots=1):
    """Plays on, as a worker would, until it holds a wanted job. None if the game ends first."""
    house = party.house
    while party.look().phase != "finished":
        if not house.sent:
            if party.step():
                continue
            assert party.look().ai.trouble or not slots, "The table hangs"
            return None
        if work := house.jobs.lease(house.sent.pop(0), slots):
            if wanted(work):
                return work
            house.jobs.finish(work, outcome_of(work))
            if work.slow:
                house.jobs.wake_next()
    return None


def hold(party, kind, seat=None):
    return next_work(party, lambda work: work.errand.kind == kind and seat in (None, work.errand.seat))


def lose_lease(house):
    house.now += LEASE_SECONDS
    sweep_jobs(house.tables)


def stuck_without_a_model(house):
    party = house.game(ai=3, role="spectator")
    next_work(party, lambda work: False, slots=0)
    return party


def test_one_of_many_workers_gets_a_job(house):
    house.game().move("s1", "discard")
    answers = at_once(*[partial(house.jobs.lease, house.sent[0], 4)] * 4)
    assert answers.count(None) == 3


def test_optional_work_makes_room_for_work_that_somebody_waits_for(house):
    work = hold(house.game(ai=3, role="spectator"), "write")
    stuck_without_a_model(house)
    assert house.jobs.renew(work, slots=1)
    with house.tables.store.writing() as session:
        session.get_one(JobRow, work.job_id).rank = SPARE
    assert house.jobs.renew(work, slots=2)
    assert not house.jobs.renew(work, slots=1)
    [job] = house.job_rows(id=work.job_id)
    assert (job.status, job.attempts) == ("waiting", 0)


def test_the_model_takes_only_as_many_jobs_as_it_has_slots(house):
    stuck_without_a_model(house)
    answers = at_once(*[partial(house.jobs.lease, job.id, 2) for job in house.job_rows(slow=True)])
    assert (len(answers), answers.count(None)) == (3, 1)


def test_moves_that_need_no_model_never_wait_for_it(house):
    assert stuck_without_a_model(house).look().phase == "storytelling"


def test_what_people_wait_for_goes_first_whichever_job_was_sent(house):
    first = stuck_without_a_model(house)
    house.now += 1
    second = stuck_without_a_model(house)
    sent = house.job_rows(code=second.code, rank=1)[0].id
    taken = [house.jobs.lease(sent, 9) for _ in range(2)]
    assert [(work.code, work.errand.seat) for work in taken] == [
        (party.code, party.look().view["teller"]) for party in (first, second)
    ]


def test_a_table_that_everybody_left_goes_last(house):
    deserted = stuck_without_a_model(house)
    house.now += 1
    party = stuck_without_a_model(house)
    deserted.remove("s1")
    assert [house.jobs.lease("any", 9).code for _ in range(4)] == [party.code] * 3 + [deserted.code]


def test_a_worker_sees_only_what_its_seat_may(house):
    party = house.game()
    work = hold(party, "collect")
    assert work.view["hand"]
    assert [card for card in party.look().view["hand"] if repr(card["id"]) in repr(work)] == []
    assert "Ann" not in repr([work.view["players"], work.errand])


def test_a_renewed_lease_is_kept_and_a_lapsed_one_is_not(house):
    work = hold(house.game(), "write")
    house.now += LEASE_SECONDS - 1
    assert house.jobs.renew(work)
    house.now += LEASE_SECONDS - 1
    sweep_jobs(house.tables)
    assert house.jobs.renew(work)
    lose_lease(house)
    assert not house.jobs.renew(work)


@pytest.mark.parametrize("kind", KINDS)
def test_a_worker_that_lost_its_lease_changes_nothing(house, kind):
    party = house.game(jurors=["ai"])
    slow = hold(party, kind)
    lose_lease(house)
    second = next_work(party, lambda work: work.job_id == slow.job_id)
    for _ in ("while the second works", "after it"):
        before = house.rows()
        house.jobs.finish(slow, outcome_of(slow))
        house.jobs.fail(slow, "Too late")
        assert house.rows() == before
        house.jobs.finish(second, outcome_of(second))
    house.jobs.wake_next()
    assert len(party.play_until().result.stories) == 3


@pytest.mark.parametrize("kind", ["collect", "write", "vote"])
def test_a_job_cut_off_by_a_restart_is_done_again(house, kind):
    party = house.game(jurors=["ai"])
    assert hold(party, kind)
    house.restart()
    lose_lease(house)
    assert party.play_until().view["outcome"]["votes"][0]["story"]


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda house, work: lose_lease(house), "keeps stopping"),
        (lambda house, work: house.jobs.finish(work, Outcome(moves=({"type": "complete"},))), "refused"),
        (lambda house, work: house.jobs.finish(work, Outcome()), "could not find a way"),
    ],
    ids=["crashes", "is refused", "does nothing"],
)
def test_a_job_that_never_succeeds_is_put_to_the_players(house, attempt, cause):
    party = house.game()
    for _ in range(ATTEMPT_LIMIT):
        assert party.look().ai.trouble is None
        attempt(house, hold(party, "collect"))
    assert cause in party.look().ai.trouble.detail
    party.act("s1", jobs.remedy, "retry")
    house.work()
    assert (party.look().ai.trouble, party.look().view["turn"]) == (None, 2)


@pytest.mark.parametrize("action", ["retry", "skip", "stand_in"])
@pytest.mark.parametrize("kind", KINDS)
def test_every_remedy_gets_past_every_failure(house, kind, action):
    party = house.game(jurors=["ai"])
    work = hold(party, kind)
    version = party.look().version
    house.jobs.fail(work, "The key is wrong.")
    house.jobs.wake_next()
    assert (party.look().ai.trouble.detail, party.look().version) == ("The key is wrong.", version + 1)
    party.act("s1", jobs.remedy, action)
    assert (party.look().ai.trouble, party.look().ai.stand_in) == (None, action == "stand_in")
    unheard = action == "skip" and kind in ("write", "tell")
    assert len(party.play_until().result.stories) == 3 - unheard


def test_a_model_that_always_fails_can_be_skipped_to_the_end(house):
    party = house.game(jurors=["ai"])
    while party.look().phase != "finished":
        while work := next_work(party, lambda work: work.slow):
            house.jobs.fail(work, "No quota.")
            house.jobs.wake_next()
        if party.look().ai.trouble:
            party.act("s1", jobs.remedy, "skip")
    assert [story.seat for story in party.look().result.stories] == ["s1"]


def test_the_stand_in_needs_no_slot_and_overrules_a_running_job(house):
    party = house.game(jurors=["ai"])
    work = hold(party, "write")
    party.act("s1", jobs.remedy, "stand_in")
    house.jobs.finish(work, Outcome(note={**outcome_of(work).note, "model": "real"}))
    next_work(party, lambda work: False, slots=0)
    assert {story.model for story in party.look().result.stories} == {None, "fake"}


def test_only_a_failure_can_be_skipped_and_not_by_a_spectator(house):
    party = house.game()
    with pytest.raises(Conflict):
        party.act("s1", jobs.remedy, "skip")
    with pytest.raises(Forbidden):
        party.act(party.join("Stranger"), jobs.remedy, "stand_in")


def test_skipping_a_covered_seat_does_not_publish_its_owners_draft(house):
    party = house.game(people=2, ai=1)
    party.act("s2", play.save_draft, "Not for anybody")
    party.remove("s2")
    house.jobs.fail(hold(party, "write", "s2"), "No quota.")
    house.jobs.wake_next()
    party.act("s1", jobs.remedy, "skip")
    assert "Not for anybody" not in party.play_until().model_dump_json()


@pytest.mark.parametrize("kind", ["collect", "write", "tell", "award"])
def test_a_job_for_a_seat_that_was_taken_back_is_dropped(house, kind):
    party = house.game(people=2, ai=1)
    party.act("s2", seating.hand_to_ai, "s2")
    work = hold(party, kind, "s2")
    party.act("s2", seating.come_back, "s2")
    before = house.rows()
    house.jobs.finish(work, outcome_of(work))
    assert house.rows() == before
    house.jobs.wake_next()
    end = party.play_until()
    models = {story.seat: story.model for story in end.result.stories}
    assert models["s2"] == ("fake" if kind == "award" else None)


@pytest.mark.parametrize("kind", ["collect", "write"])
def test_a_job_whose_table_was_deleted_is_harmless(house, kind):
    party = house.game()
    work = hold(party, kind)
    house.tables.delete(party.code, party.tokens["s1"])
    assert not house.jobs.renew(work)
    house.jobs.finish(work, outcome_of(work))
    house.jobs.fail(work, "Too late")
    house.work()
    assert not any(house.rows().values())
