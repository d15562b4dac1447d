"""The `companion` command. Each command imports the heavy parts only when it runs."""

import click

from companion.cli.doctor import doctor
from companion.cli.play import play
from companion.cli.serve import serve
from companion.cli.worker import worker


@click.group(commands=[serve, play, worker, doctor])
@click.version_option(package_name="companion")
def main() -> None:
    """Storytelling games, with AI in the empty chairs."""
