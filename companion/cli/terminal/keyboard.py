"""Reading lines, with the arrow keys where the system has them."""

import select
import sys

if sys.platform == "win32":
    import msvcrt

    def key_waiting() -> bool:
        return msvcrt.kbhit()

else:
    from contextlib import suppress

    if sys.stdin.isatty() and sys.stdout.isatty():  # some versions write an escape code when imported
        with suppress(ImportError):
            import readline  # noqa: F401  (importing it is what gives `input` line editing)

    def key_waiting() -> bool:
        return bool(select.select([sys.stdin], [], [], 0)[0])


def read_line() -> str:
    if not (line := sys.stdin.readline()):
        raise EOFError
    return line.rstrip("\r\n")


def enter_pressed() -> bool:
    """Never waits. A script's lines are left alone: they answer the questions to come."""
    if not sys.stdin.isatty() or not key_waiting():
        return False
    read_line()
    return True
