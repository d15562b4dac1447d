"""`companion worker`: a Celery worker for the Redis set-up."""

import signal
import threading

import click

from companion.cli.startup import load_settings, open_service


@click.command()
def worker() -> None:
    """Play the AI seats for a `serve` that uses Redis."""
    from companion.cli import progress

    settings = load_settings()
    if not settings.redis_url:
        raise click.ClickException(
            "Set COMPANION_REDIS_URL. Without Redis, `companion serve` is its own worker."
        )
    service = open_service(settings, with_model=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    celery_worker = service.prepare_worker()
    threading.Thread(target=progress.report, args=[service.runner.engine], daemon=True).start()
    try:
        celery_worker.start()
    finally:
        service.runner.engine.stop()
