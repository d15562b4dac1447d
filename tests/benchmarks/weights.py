"""Fits the juror's weights to rated stories, and cross-validates them.

    python -m tests.benchmarks.weights FOLDER

FOLDER holds sense, emotion, three-words, pupils and endings, each as .jsonl. The model's answers are shared
with `companion eval`. It prints the figures, and then the [measured] table for weights.toml.
"""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from companion.ai.judging import scoring
from companion.ai.readings import overall
from companion.ai.submissions import cards_from
from companion.cli.judging import open_juror
from companion.evaluation.estimates import rank_agreement
from companion.games.text import count_words
from companion.settings import Settings

FOLDS, RIDGE = 10, 10
FILES = ("sense", "emotion", "three-words", "pupils", "endings")


@dataclass(frozen=True)
class Recipe:
    file: str
    fitted: tuple[str, ...]
    chosen: dict[str, float]  # weights that replace the fitted ones
    mean: float  # of the file's stories, which in some files are worse than a player's
    stretch: float = 1  # a regression on weak signs crowds its answers around the mean


RECIPES = {
    # These stories are so poor that the model's marks hardly vary, so a fit gives them too little weight to
    # tell a right ending from a wrong one.
    # None of them is shuffled, so it gives none to their order.
    "sense": Recipe(
        "sense",
        ("sense", "order", "drift", "thread", "stumbles", "stutter", "echo"),
        {"sense": 0.75, "order": 1},
        mean=2.6,
    ),
    # There are too few of these to fit to: fitted weights did worse than round ones.
    "emotion": Recipe(
        "emotion", ("emotion",), {"emotion": 0.45, "detail": 0.2, "substance": 0.4, "leaps": 1}, 2.7
    ),
    # The marks count for more than a fit gives them, since they alone carry over to pupils' stories.
    "originality": Recipe(
        "three-words",
        ("surprise_damped", "originality_damped", "peaks", "leaps", "stutter"),
        {"surprise_damped": 0.3, "originality_damped": 0.2, "substance": 0.2},
        mean=3.2,
        stretch=1.8,
    ),
    "surprise": Recipe(
        "three-words", ("surprise_damped", "peaks", "leaps", "stutter"), {"surprise_damped": 0.45}, 3.0, 1.8
    ),
}


def fit(name, rows):
    """Each author's stories are centred apart, so that spotting machine prose earns nothing."""
    recipe = RECIPES[name]
    signs = np.array([[row["signs"][sign] for sign in recipe.fitted] for row in rows])
    marks = np.array([float(row["ratings"][name]) for row in rows])
    authors = np.array([row.get("author", "") for row in rows])
    for author in set(authors):
        signs[authors == author] -= signs[authors == author].mean(axis=0)
        marks[authors == author] -= marks[authors == author].mean()
    spread = signs.std(axis=0)
    signs /= spread
    found = np.linalg.solve(signs.T @ signs + RIDGE * np.eye(len(spread)), signs.T @ marks) / spread
    weights = dict(zip(recipe.fitted, (recipe.stretch * found).tolist(), strict=True)) | recipe.chosen
    return {"base": recipe.mean - float(np.mean([_sum(weights, row) for row in rows]))} | weights


def _sum(weights, row):
    return sum(row["signs"][sign] * weight for sign, weight in weights.items())


def fit_all(data, without=None):
    return {
        name: fit(name, [row for row in data[recipe.file] if row["fold"] != without and row["signs"]])
        for name, recipe in RECIPES.items()
    }


def cross_validate(data):
    """Gives each row the scores of weights that were fitted without it, or any row of its group."""
    for rows in data.values():
        groups = list(dict.fromkeys(row["group"] for row in rows))
        for row in rows:
            row["fold"] = groups.index(row["group"]) % FOLDS
    folds = [fit_all(data, without=fold) for fold in range(FOLDS)]
    for rows in data.values():
        for row in rows:
            row["scores"] = scoring.scores(row["signs"], folds[row["fold"]])
            row["scores"]["overall"] = overall(row["scores"], scoring.UNSURE["builtin"])


def report(data):
    people, models = ([r for r in data["three-words"] if r["author"] == who] for who in ("human", "ai"))
    parts = {"people": people, "models": models, "together": people + models}
    table = [("sense", "sense", data["sense"]), ("emotion", "emotion", data["emotion"])]
    table += [(part, name, rows) for name in ("originality", "surprise") for part, rows in parts.items()]
    for label, name, rows in [*table, ("pupils", "overall", data["pupils"])]:
        columns = ((r["ratings"][name], r["scores"][name], count_words(r["text"]), r["group"]) for r in rows)
        found = rank_agreement(*zip(*columns, strict=True))
        estimates = (found.juror, found.word_count, found.word_count_held_equal)
        shown = " | ".join(f"{each.value:.2f} ({each.low:.2f} to {each.high:.2f})" for each in estimates)
        print(f"{label}, {name} | {len(rows)} | {shown} | {found.verdict}")
    sense = [round(row["scores"]["sense"], 2) for row in data["endings"]]
    right = sum(right > wrong for right, wrong in zip(sense[::2], sense[1::2], strict=True))
    print(f"endings: {right} of {len(sense) // 2}\n\n[measured]")
    for name, weights in fit_all(data).items():
        print(f"{name} = {{ {', '.join(f'{sign} = {weight:.3f}' for sign, weight in weights.items())} }}")


def rows_of(path):
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        texts = (
            [row["text"]] if "text" in row else [f"{row['start']} {row[end]}" for end in ("right", "wrong")]
        )
        yield from ({"group": row["id"], "cards": []} | row | {"text": text} for text in texts)


def main(folder):
    data = {name: list(rows_of(folder / f"{name}.jsonl")) for name in FILES}
    with open_juror(Settings()) as bench:
        for name, rows in data.items():
            studies = bench.map(
                lambda row: bench.juror.study(row["text"], cards_from(row["cards"])), rows, name
            )
            for row, study in zip(rows, studies, strict=True):
                row["signs"] = study.signs
    cross_validate(data)
    report(data)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
