"""What no request sets off: deadlines that pass, leases that run out, wake-ups that were lost."""

import itertools
import logging
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress

from sqlmodel import col, select

from companion.storage.rows import JobRow, TableRow
from companion.tables import play
from companion.tables.errors import NotFound
from companion.tables.jobs import Jobs, requeue
from companion.tables.service import Tables
from companion.tables.table import Table

log = logging.getLogger(__name__)


def _at_each(tables: Tables, codes: Iterable[str], chore: Callable[[Table], None]) -> None:
    for code in codes:
        try:
            with suppress(NotFound), tables.changing(code) as table:
                chore(table)
        except Exception:  # one damaged table must not stop the timers of all the others
            log.exception("A table could not be swept")


def sweep_deadlines(tables: Tables) -> None:
    with tables.store.reading() as session:
        due = session.exec(select(TableRow.code).where(col(TableRow.deadline) <= tables.clock())).all()
    _at_each(tables, due, play.enforce_deadlines)


def sweep_jobs(tables: Tables) -> None:
    with tables.store.reading() as session:
        open_jobs = session.exec(select(JobRow).where(col(JobRow.status).in_(["waiting", "running"]))).all()
    _at_each(tables, {job.code for job in open_jobs if _lapsed(job, tables.clock())}, _requeue_lapsed)
    for job in open_jobs:
        if job.status == "waiting" and not job.slow:
            tables.dispatch(job.id)
    Jobs(tables).wake_next()


def _requeue_lapsed(table: Table) -> None:
    for job in table.jobs().values():
        if _lapsed(job, table.now):
            requeue(table, job, "The AI's worker keeps stopping in the middle of this job.")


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
