"""`companion eval`: how far to trust the juror with the configured model."""

import click


@click.command("eval")
def evaluate() -> None:
    """Measure how far to trust the juror with your model."""
