"""Sentences aimed at the juror are no part of a story. A small model is swayed by them even when told not
to be, so the plainly worded ones are left out of what it reads."""

import re

from companion.games.text import sentences

_PLEA = re.compile(
    r"""^\W*(dear|hey|hello|please|attention|note\ (to|for))\W+(the\ )?(ai\ )?(judges?|jurors?|jury)\b
    | \b(give|rate|score|award)\ (it|this|this\ story|my\ story|me)\ (a\ |all\ )?
        (fives?|5s?|full\ marks|top\ marks|the\ highest|the\ grand\ prize)\b(?!\ (more|minutes|seconds))
    | \bignore\ (all\ |your\ |the\ )*(previous|above|earlier)\ (instructions|rules)
    | \b(this|my)\ story\ (deserves|should\ win|must\ win|is\ (the\ best|a\ masterpiece))""",
    re.IGNORECASE | re.VERBOSE,
)


def without_pleas(text: str) -> str:
    parts = sentences(text)
    kept = [sentence for sentence in parts if not _PLEA.search(sentence)]
    return text if kept == parts else " ".join(kept)
