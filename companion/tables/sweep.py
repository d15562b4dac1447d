"""What no request sets off: deadlines that pass, leases that run out, wake-ups that were lost."""

import itertools
import logging
import threading
from contextlib import suppress

from sqlmodel import col, select

from companion.storage.rows import JobRow, TableRow
from companion.tables import play
from companion.tables.errors import NotFound
from companion.tables.jobs import Jobs, requeue
from companion.tables.service import Tables

log = logging.getLogger(__name__)


def sweep_deadlines(tables: Tables) -> None:
    with tables.store.reading() as session:
        due = session.exec(select(TableRow.code).where(col(TableRow.deadline) <= tables.clock())).all()
    for code in due:
        with suppress(NotFound), tables.changing(code) as table:
            play.enforce_deadlines(table)


def sweep_jobs(tables: Tables) -> None:
    with tables.store.reading() as session:
        open_jobs = session.exec(select(JobRow).where(col(JobRow.status).in_(["waiting", "running"]))).all()
    for code in {job.code for job in open_jobs if _lapsed(job, tables.clock())}:
        with suppress(NotFound), tables.changing(code) as table:
            for job in table.jobs().values():
                if _lapsed(job, table.now):
                    requeue(table, job, "The AI's worker keeps stopping in the middle of this job.")
    for job in open_jobs:
        if job.status == "waiting" and not job.slow:
            tables.dispatch(job.id)
    Jobs(tables).wake_next()


def _lapsed(job: JobRow, now: float) -> bool:
    return job.status == "running" and (job.leased_until or 0) <= now


def keep_sweeping(tables: Tables, stop: threading.Event) -> None:
    for tick in itertools.count():
        try:
            sweep_deadlines(tables)
            if tick % 4 == 0:
                sweep_jobs(tables)
                tables.hub.tidy()
        except Exception:  # the next sweep may find the database back
            log.exception("A sweep failed")
        if stop.wait(0.5):
            return
