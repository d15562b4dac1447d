"""What a caller hears while the built-in model gets ready."""

import errno
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal


@dataclass(frozen=True)
class Progress:
    """Bytes while downloading and converting. Loading goes from 0 of 1 straight to 1 of 1."""

    stage: Literal["downloading", "converting", "loading"]
    done: int
    total: int


OnProgress = Callable[[Progress], None]


class BuiltinError(Exception):
    """One plain line that names the cause and the fix."""


def disk_error(error: OSError, folder: Path) -> BuiltinError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return BuiltinError(f"The disk that holds {folder} is full. Free some space and try again.")
    return BuiltinError(
        f"The model cannot be saved in {folder} ({error.strerror or error}). "
        "Set COMPANION_CACHE to a folder you can write to."
    )
