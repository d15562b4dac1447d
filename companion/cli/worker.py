"""`companion worker`: a Celery worker for the Redis set-up."""

import signal
import sys
import threading

import click

from companion.cli.startup import exiting_at_once, load_settings, open_service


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
    with exiting_at_once("The worker has stopped."):
        # A job that is cut short is taken up again once its lease runs out.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        working = threading.Thread(target=service.prepare_worker().start, daemon=True)
        working.start()
        progress.report(service.runner.engine)
        while working.is_alive():
            working.join(1)  # on Windows, Ctrl-C cannot interrupt an endless wait
        raise click.ClickException("The worker stopped by itself. The lines above say why.")
