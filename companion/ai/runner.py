"""Running one job: lease it, let a role do the errand, and hand the outcome to the table."""

import json
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from companion.ai.casting import cast
from companion.ai.engine import Engine
from companion.ai.errors import ModelError
from companion.ai.fakes import FAKES
from companion.ai.nanofictionary import errands as nanofictionary
from companion.ai.roles import Cast
from companion.ai.speaker import Call
from companion.games.text import count_words
from companion.storage.rows import ModelCallRow
from companion.tables.jobs import LEASE_SECONDS, Jobs, LeaseLost, Work
from companion.tables.service import Tables

log = logging.getLogger(__name__)

ERRANDS = {"nanofictionary": nanofictionary.ERRANDS}


class Runner:
    def __init__(self, tables: Tables, engine: Engine) -> None:
        self.jobs = Jobs(tables)
        self.hub = tables.hub
        self.engine = engine

    def run(self, job_id: str) -> None:
        work = self.jobs.lease(job_id, self.engine.slots)
        if work is None:
            return
        errand = ERRANDS[work.game][work.errand.kind]
        try:
            if work.slow and not self.engine.is_fake:
                with self._keeping_lease(work) as lost:
                    outcome = errand(work, self._cast(work, lost))
            else:
                outcome = errand(work, FAKES)
        except LeaseLost:
            pass
        except ModelError as error:
            self.jobs.fail(work, str(error))
        except Exception:  # the table must hear of it, or it would wait for ever
            log.exception("The AI failed at %s", work.errand.kind)
            self.jobs.fail(
                work, "Companion hit an error of its own while playing an AI seat. Its log has more."
            )
        else:
            self.jobs.finish(work, outcome)
        if work.slow:
            self.jobs.wake_next()

    @contextmanager
    def _keeping_lease(self, work: Work) -> Iterator[threading.Event]:
        done, lost = threading.Event(), threading.Event()

        def renew() -> None:
            while not (lost.is_set() or done.wait(LEASE_SECONDS / 4)):
                if not self.jobs.renew(work):
                    lost.set()

        threading.Thread(target=renew, name="lease", daemon=True).start()
        try:
            yield lost
        finally:
            done.set()

    def _cast(self, work: Work, lost: threading.Event) -> Cast:
        client = self.engine.client()
        shown = -1

        def on_text(text: str) -> None:
            """Only the count goes out: the words have not been checked yet."""
            nonlocal shown
            if lost.is_set():  # hanging up frees the model for a story that is still wanted
                raise LeaseLost
            if (words := count_words(text)) // 4 != shown:
                shown = words // 4
                delta = {
                    "type": "working",
                    "seat": work.errand.seat,
                    "doing": work.errand.kind,
                    "words": words,
                }
                self.hub.publish(work.code, delta)

        def record(call: Call) -> None:
            self.jobs.record(_row(work, client.label, call))

        on_text("")
        return cast(self.engine, record=record, on_text=on_text)


def _row(work: Work, model: str, call: Call) -> ModelCallRow:
    answer = call.answer
    return ModelCallRow(
        code=work.code,
        job=work.errand.key,
        model=model,
        prompt=call.request.name,
        prompt_version=call.request.version,
        question=json.dumps([asdict(message) for message in call.request.messages]),
        answer=json.dumps(answer.text) if answer else None,
        error=call.error,
        prompt_tokens=answer.prompt_tokens if answer else 0,
        completion_tokens=answer.completion_tokens if answer else 0,
        started_at=call.started_at,
        seconds=call.seconds,
    )
