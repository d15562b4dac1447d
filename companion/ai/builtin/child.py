"""Both ends of a child process that takes one job on stdin and lives no longer than that pipe."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator
from typing import Any

# Native libraries write to the same pipe, so events are marked.
MARK = b"@companion "


class Child:
    def __init__(self, module: str, job: dict[str, object]) -> None:
        # A process group of its own leaves Ctrl-C to the parent.
        if sys.platform == "win32":
            flags, group = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS, None
        else:
            flags, group = 0, 0
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.{module}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            creationflags=flags,
            process_group=group,
        )
        assert self._process.stdin and self._process.stdout
        self._stdin, self._stdout = self._process.stdin, self._process.stdout
        self._log: deque[str] = deque(maxlen=20)
        with contextlib.suppress(OSError):  # a child that died at once is explained by `ending`
            self._stdin.write(json.dumps(job).encode() + b"\n")
            self._stdin.flush()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def events(self) -> Iterator[dict[str, Any]]:
        """What the child tells, until it ends. It stalls if nobody reads on."""
        with self._stdout:
            for line in self._stdout:
                noise, marked, event = line.partition(MARK)
                if marked:
                    yield json.loads(event)
                elif noise.strip():
                    self._log.append(noise.decode(errors="replace").strip())

    def ending(self) -> str:
        """Why the child ended, in a few words."""
        code = self._process.wait()
        if sys.platform != "win32" and code == -signal.SIGKILL:
            return "it was killed, probably for lack of memory"
        if code == -signal.SIGILL:
            return "this processor lacks instructions that it needs"
        causes = [line.partition("error loading model: ")[2] for line in self._log]
        return next(filter(None, causes), self._log[-1] if self._log else f"exit code {code}")[:200]

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            self._stdin.close()


def begin() -> dict[str, Any]:
    """In the child: read the job. Call it after imports, which a pending read can block on Windows."""
    if sys.platform != "win32":
        os.nice(5)  # pages stay quick while the model works
    job: dict[str, Any] = json.loads(sys.stdin.buffer.readline())
    threading.Thread(target=_end_with_parent, daemon=True).start()
    return job


def tell(**event: object) -> None:
    os.write(sys.stdout.fileno(), MARK + json.dumps(event).encode() + b"\n")


def _end_with_parent() -> None:
    # The system closes the pipe however the parent ends.
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)
