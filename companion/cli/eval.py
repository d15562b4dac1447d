"""`companion eval`: how far to trust the juror with the configured model."""

from pathlib import Path

import click

from companion.cli.startup import load_settings
from companion.evaluation.checks import CHECKS

# Written out, since importing them would slow the start of every command. A test compares the two.
CRITERIA = ("cards", "length", "emotion", "originality", "surprise", "sense", "overall")
PICTURES = (".png", ".svg", ".pdf")


@click.command("eval")
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--criterion",
    "criteria",
    multiple=True,
    type=click.Choice(CRITERIA, case_sensitive=False),
    help="Only the stories rated on this. Repeat it for more.",
)
@click.option(
    "--check",
    "checks",
    multiple=True,
    type=click.Choice(list(CHECKS), case_sensitive=False),
    help="Only this fairness check. Repeat it for more.",
)
@click.option(
    "--sample",
    type=click.IntRange(min=1),
    metavar="N",
    help="At most N rows of each file, or N stories for each check. A larger sample reuses a smaller one.",
)
@click.option(
    "--chart",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to draw it: a .png, .svg or .pdf. By default, agreement.png in the data folder.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON object.")
def evaluate(
    files: tuple[Path, ...],
    criteria: tuple[str, ...],
    checks: tuple[str, ...],
    sample: int | None,
    chart: Path | None,
    as_json: bool,
) -> None:
    """Measure how far to trust the juror with your model.

    FILES hold stories that people have rated: a .csv or .xlsx with a Story column and marks under Mark,
    Grade or a criterion's name, or .jsonl with "text" and "ratings". With no file, it checks that the
    juror is fair, on stories that come with Companion. The model's answers are kept, so a run that was
    stopped goes on where it left off.
    """
    if files and checks:
        raise click.UsageError("--check chooses among the fairness checks, which run when no file is named.")
    if not files and (criteria or chart):
        option = "--criterion" if criteria else "--chart"
        raise click.UsageError(
            f"{option} needs a file of rated stories. For the fairness checks, use --check."
        )
    if chart and chart.suffix.lower() not in PICTURES:
        raise click.UsageError("The name after --chart must end in .png, .svg or .pdf.")
    if chart and not chart.parent.is_dir():
        raise click.UsageError(f"There is no folder {chart.parent} to put the chart in.")
    settings = load_settings()

    from companion.cli import evaluating

    if files:
        evaluating.measure_agreement(settings, files, criteria, sample, chart, as_json=as_json)
    else:
        evaluating.check_fairness(settings, checks, sample, as_json=as_json)
