"""The Celery app: on Redis, or on a broker in memory with the worker inside this process."""

import uuid
from collections.abc import Callable

from celery import Celery

RUN_JOB = "companion.run_job"


def create_celery(redis_url: str | None, run_job: Callable[[str], None]) -> Celery:
    app = Celery("companion", broker=redis_url or "memory://localhost", set_as_current=False)
    app.conf.update(
        # The memory broker is shared by the whole process, so each app gets a queue of its own.
        task_default_queue="companion" if redis_url else uuid.uuid4().hex,
        # A message is only a wake-up. The sweep sends it again, so nothing here retries or keeps results.
        task_ignore_result=True,
        task_publish_retry=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options=(
            {"socket_timeout": 5, "socket_connect_timeout": 2, "max_retries": 0}
            if redis_url
            else {"polling_interval": 0.02}
        ),
        worker_prefetch_multiplier=1 if redis_url else 0,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
    )

    def run(job_id: str) -> None:
        run_job(job_id)

    app.task(run, name=RUN_JOB, shared=False)
    return app
