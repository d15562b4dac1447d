"""Other people's words, made safe to print."""

import re

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(words: object) -> str:
    """One line, with nothing that a terminal would obey."""
    return _UNPRINTABLE.sub("", " ".join(str(words).split()))
