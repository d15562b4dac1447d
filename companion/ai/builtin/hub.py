"""Downloads from Hugging Face that survive a restart, which its own client's do not."""

import hashlib
import os
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import httpx2

from companion.ai.builtin.status import BuiltinError

FRUITLESS_TRIES = 4
RETRY_PAUSE_SECONDS = 2.0


class Refused(BuiltinError):
    """The hub answered, and will not give this file."""


@dataclass(frozen=True)
class RemoteFile:
    name: str
    url: str
    size: int
    etag: str
    sha256: str | None

    def part(self, folder: Path) -> Path:
        """Named for the version, so that halves of two versions are never joined."""
        return folder / f"{self.name}.{hashlib.sha256(self.etag.encode()).hexdigest()[:12]}.part"

    def held(self, folder: Path) -> int:
        """How many of its bytes the folder has."""
        return max(_size(folder / self.name), _size(self.part(folder)))


class Hub:
    def __init__(self) -> None:
        self._endpoint = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
        try:
            self._client = httpx2.Client(
                follow_redirects=True,
                timeout=httpx2.Timeout(60, connect=15),
                headers={"Accept-Encoding": "identity"},  # sizes and ranges count the file's own bytes
            )
        except (ImportError, ValueError, httpx2.InvalidURL) as error:
            raise BuiltinError(
                "The model cannot be downloaded through this machine's proxy. "
                "Set HTTPS_PROXY and ALL_PROXY to an http:// address, or unset them."
            ) from error

    def close(self) -> None:
        self._client.close()

    def find(self, repo: str, name: str) -> RemoteFile:
        url = f"{self._endpoint}/{repo}/resolve/main/{name}"
        try:
            response = self._client.head(url)
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise BuiltinError(
                f"The model cannot be downloaded: {self._endpoint} is out of reach ({_reason(error)}). "
                "Check the internet connection and try again; it is needed only once."
            ) from error
        self._check(response, name)
        # Only the hub's own tag is a checksum. The storage it redirects to has tags that look like one.
        hub = (response.history or [response])[0].headers
        etag = hub.get("X-Linked-Etag") or (hub.get("ETag", "") if "X-Repo-Commit" in hub else "")
        checksum = re.fullmatch(r'(?:W/)?"?([0-9a-f]{64})"?', etag)
        size = hub.get("X-Linked-Size") or response.headers.get("Content-Length", "")
        if not size.isdecimal() or response.headers.get("Content-Type", "").startswith("text/html"):
            raise BuiltinError(
                f"{self._endpoint} answered with something other than {name}. "
                "If this network has a sign-in page or a filter, sign in or use another, and try again."
            )
        version = etag or response.headers.get("ETag", size)
        return RemoteFile(name, url, int(size), version, checksum[1] if checksum else None)

    def download(self, file: RemoteFile, folder: Path, report: Callable[[int], None]) -> Path:
        """Fetch what the folder lacks of the file. It gets its name only when whole and checked."""
        target, part = folder / file.name, file.part(folder)
        if target.exists():
            return target
        part.touch()
        fruitless = furthest = 0
        while _size(part) < file.size:
            time.sleep(RETRY_PAUSE_SECONDS * fruitless)
            furthest = max(furthest, _size(part))
            reason = "it ended early"
            try:
                self._continue(file, part, report)
            except httpx2.HTTPError as error:
                reason = _reason(error)
            fruitless = 0 if _size(part) > furthest else fruitless + 1
            if fruitless == FRUITLESS_TRIES:
                raise BuiltinError(
                    f"The model's download broke off ({reason}). "
                    "Check the internet connection and try again; it goes on from where it stopped."
                )
        if not _intact(file, part):
            part.unlink()
            raise BuiltinError(f"{file.name} arrived damaged and was deleted. Try again to fetch it afresh.")
        return part.replace(target)

    def _continue(self, file: RemoteFile, part: Path, report: Callable[[int], None]) -> None:
        held = _size(part)
        headers = {"Range": f"bytes={held}-"} if held else {}
        with self._client.stream("GET", file.url, headers=headers) as response:
            self._check(response, file.name)
            # A server that ignores Range starts from the top.
            with part.open("ab" if response.status_code == httpx2.codes.PARTIAL_CONTENT else "wb") as out:
                for chunk in response.iter_bytes():
                    out.write(chunk)
                    report(min(out.tell(), file.size))
                out.flush()
                os.fsync(out.fileno())

    def _check(self, response: httpx2.Response, name: str) -> None:
        status = response.status_code
        if status in (401, 403, 404):
            raise Refused(
                f"{self._endpoint} refused to give {name} (HTTP {status}). Try another network, "
                "set HF_ENDPOINT to a mirror, or set COMPANION_MODEL to a .gguf file that you have."
            )
        if not response.is_success:
            raise BuiltinError(f"{self._endpoint} cannot give {name} now (HTTP {status}). Try again later.")


def _intact(file: RemoteFile, part: Path) -> bool:
    with part.open("rb") as held:
        return _size(part) == file.size and (
            file.sha256 is None or hashlib.file_digest(held, "sha256").hexdigest() == file.sha256
        )


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _reason(error: Exception) -> str:
    return " ".join(str(error).split())[:120] or type(error).__name__
