"""The model's progress, on standard error."""

import time

import click
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

from companion.ai.engine import Engine
from companion.ai.status import ModelStatus


def describe(status: ModelStatus) -> str:
    if status.fake:
        return "AI seats are played by a stand-in, with no language model (COMPANION_MODEL=fake)."
    if status.state == "failed":
        return f"{status.name} is not available. {status.detail}"
    if status.state == "ready":
        return f"AI seats are played by {status.name}."
    return f"{status.state.title()} {status.name}"


def follow(engine: Engine) -> ModelStatus:
    """Until the model is ready or has failed: a bar on a terminal, and a line every tenth in a log."""
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        DownloadColumn(),
        TimeRemainingColumn(),
    )
    said = ""
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", visible=False)
        while (status := engine.status).state not in ("ready", "failed"):
            sized = status.total > 1
            bar.update(
                task, description=describe(status), completed=status.done, total=status.total, visible=sized
            )
            line = f"{describe(status)}…"
            if sized and not console.is_terminal:
                line += f" {10 * status.done // status.total * 10}% of {status.total / 1e9:.1f} GB"
            if line != said:
                console.print(said := line)
            time.sleep(0.2)
    return status


def report(engine: Engine) -> None:
    click.echo(describe(follow(engine)), err=True)
