"""The built-in model's life: fetch it once, serve it, stop it."""

import contextlib
import secrets
import threading
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

import httpx2

from companion.ai.builtin.catalog import CATALOG
from companion.ai.builtin.child import Child
from companion.ai.builtin.fetch import fetch
from companion.ai.builtin.status import BuiltinError, OnProgress, Progress

CUT_SHORT = "corrupted or incomplete"  # llama.cpp's words


@dataclass(frozen=True)
class Endpoint:
    base_url: str
    api_key: str = field(repr=False)

    def http(self, timeout: float) -> httpx2.Client:
        """For llama.cpp's own routes, which lie beside OpenAI's."""
        return httpx2.Client(
            base_url=self.base_url.removesuffix("/v1"),
            headers={"Authorization": f"Bearer {self.api_key}"},
            timeout=timeout,
            trust_env=False,
        )


class BuiltinModel:
    """A model from the catalog or a `.gguf` file. A name that is neither raises `BuiltinError` at once."""

    def __init__(self, name: str, cache: Path, *, measuring: bool = False) -> None:
        self._measuring = measuring
        self._entry = CATALOG.get(name)
        self.chat_template = self._entry.chat_template if self._entry else ""
        self.prompts_folder = cache.expanduser().absolute() / "prompts"
        if self._entry:
            self.label = self._entry.label
            self.path = cache.expanduser().absolute() / "models" / f"{self.label}.gguf"
        elif name.lower().endswith(".gguf"):
            self.path = Path(name).expanduser().absolute()
            self.label = self.path.stem
            _check_own_file(self.path)
        else:
            raise BuiltinError(
                f"There is no built-in model called {name!r}. "
                f"Set COMPANION_MODEL to {', '.join(CATALOG)} or the path of a .gguf file."
            )
        self._server: Child | None = None
        self._endpoint: Endpoint | None = None
        self._starting = threading.Lock()
        self._stopped = threading.Event()

    @property
    def is_downloaded(self) -> bool:
        return self.path.is_file()

    @property
    def alive(self) -> bool:
        """Whether the endpoint that `start` last gave still answers."""
        return self._endpoint is not None and self._server is not None and self._server.alive

    def start(self, on_progress: OnProgress) -> Endpoint:
        """Block until the model answers. After a crash it starts anew, with another port and key."""

        def report(progress: Progress) -> None:
            self._check_not_stopped()
            on_progress(progress)

        with self._starting:
            if self._endpoint and self.alive:
                return self._endpoint
            self._end_server()
            self._stopped.clear()
            if self._entry is None:
                _check_own_file(self.path)
            elif not self.is_downloaded:
                fetch(self._entry, self.path, report)
            try:
                report(Progress("loading", 0, 1))
                self._endpoint = endpoint = self._serve()
                report(Progress("loading", 1, 1))
            except BaseException:
                self._end_server()
                raise
            return endpoint

    def stop(self) -> None:
        """End the server. A `start` under way in another thread gives up, keeping what it downloaded."""
        self._stopped.set()
        self._end_server()

    def _serve(self) -> Endpoint:
        entry, api_key = self._entry, secrets.token_urlsafe()
        with contextlib.suppress(OSError):  # without it the model is only slower
            self.prompts_folder.mkdir(parents=True, exist_ok=True)
        job: dict[str, object] = {
            "path": str(self.path),
            "label": self.label,
            "api_key": api_key,
            "measuring": self._measuring,
            "chat_template": self.chat_template,
            "prompts_folder": str(self.prompts_folder),
        }
        self._server = server = Child("server", job)
        events = server.events()
        if ready := next(events, None):
            threading.Thread(target=deque, args=(events, 0), name="model-output", daemon=True).start()
            return Endpoint(f"{ready['address']}/v1", api_key)
        self._check_not_stopped()
        ending = server.ending()
        if entry and (CUT_SHORT in ending or not _is_gguf(self.path)):
            with contextlib.suppress(OSError):
                self.path.unlink()
                raise BuiltinError(f"{self.label} was damaged and was deleted. Try again to fetch it afresh.")
        fix = f"delete {self.path} to download it afresh" if entry else "choose another .gguf file"
        raise BuiltinError(
            f"{self.label} could not be loaded ({ending}). "
            f"If memory is short, close other programs or choose a smaller model; otherwise {fix}."
        )

    def _end_server(self) -> None:
        self._endpoint = None
        if self._server:
            self._server.stop()

    def _check_not_stopped(self) -> None:
        if self._stopped.is_set():
            raise BuiltinError(f"{self.label} was stopped before it was ready. Start it again to go on.")


def _is_gguf(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(4) == b"GGUF"
    except OSError as error:
        raise BuiltinError(
            f"The model file {path} cannot be read ({error.strerror}). Check the path in COMPANION_MODEL."
        ) from error


def _check_own_file(path: Path) -> None:
    if not _is_gguf(path):
        raise BuiltinError(f"{path} is not a GGUF model. Download it again, or choose another file.")
