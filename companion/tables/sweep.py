"""What no request sets off: deadlines that pass, leases that run out, lost wake-ups, old stories."""

import itertools
import logging
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress

from sqlmodel import col, select

from companion.storage.rows import JobRow, TableRow
from companion.tables import play
from companion.tables.errors import NotFound
from companion.tables.feedback import Feedback
from companion.tables.jobs import Jobs, requeue
from companion.tables.leases import KEEPS_STOPPING, has_lapsed, put_back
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
    lapsed = [job for job in open_jobs if has_lapsed(job, tables.clock())]
    _at_each(tables, {job.code for job in lapsed if job.code}, _requeue_lapsed)
    for job in lapsed:
        if not job.code:
            _put_back_lapsed(tables, job.id)
    for job in open_jobs:
        if job.status == "waiting" and not job.slow:
            tables.dispatch(job.id)
    Jobs(tables).wake_next()


def _requeue_lapsed(table: Table) -> None:
    for job in table.jobs().values():
        if has_lapsed(job, table.now):
            requeue(table, job, KEEPS_STOPPING)


def _put_back_lapsed(tables: Tables, job_id: str) -> None:
    with tables.store.writing() as session:
        job = session.get(JobRow, job_id, with_for_update=True)
        if job and has_lapsed(job, tables.clock()):
            put_back(job, KEEPS_STOPPING)


def keep_sweeping(tables: Tables, stop: threading.Event) -> None:
    for tick in itertools.count():
        try:
            sweep_deadlines(tables)
            if tick % 4 == 0:
                sweep_jobs(tables)
                tables.hub.tidy()
            if tick % 120 == 0:
                Feedback(tables).delete_expired()
        except Exception:  # the next sweep may find the database back
            log.exception("A sweep failed")
        if stop.wait(0.5):
            return
