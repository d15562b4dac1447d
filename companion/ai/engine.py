"""The configured model: getting it ready, and handing out its client."""

import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from companion.ai.author import story_values
from companion.ai.builtin import BuiltinError, BuiltinModel, Progress, is_builtin
from companion.ai.errors import ModelError
from companion.ai.fakes import FAKE
from companion.ai.memory import ShortMemory
from companion.ai.providers import LLAMA_CPP
from companion.ai.speaker import Speaker
from companion.ai.status import ModelStatus
from companion.ai.voices import VOICES
from companion.settings import Settings

if TYPE_CHECKING:
    from companion.ai.client import Client

PROVIDER_SLOTS = 4


def _connect(*arguments: Any, **options: Any) -> "Client":
    from companion.ai.client import Client  # 20 MB that a service without a model can do without

    return Client(*arguments, **options)


class Engine:
    """Settings that cannot work raise `ModelError` at once. Nothing is fetched until `prepare`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._preparing = threading.Lock()
        self._builtin: BuiltinModel | None = None
        self._client: Client | None = None
        self.memory = ShortMemory()
        self.is_fake = settings.model == FAKE
        self.status = ModelStatus(name=settings.model, state="ready", fake=self.is_fake)
        if is_builtin(settings.model):
            try:
                self._builtin = BuiltinModel(settings.model, settings.cache.expanduser())
            except BuiltinError as error:
                raise ModelError("model", str(error)) from None
            self.status = ModelStatus(name=self._builtin.label, state="loading")
        elif not self.is_fake:
            key = settings.openai_api_key.get_secret_value() if settings.openai_api_key else None
            self._client = _connect(settings.model, settings.openai_base_url, key, settings.model_timeout)

    @property
    def slots(self) -> int:
        """How many jobs may use the model at once. None start while it is on its way."""
        if self.status.state not in ("ready", "failed"):
            return 0
        return 1 if self._builtin else self._settings.model_slots or PROVIDER_SLOTS

    @property
    def needs_download(self) -> bool:
        return self._builtin is not None and not self._builtin.is_downloaded

    def client(self) -> "Client":
        """Waits for the built-in model, starting it again if it failed or crashed."""
        with self._preparing:
            if self._builtin and not (self._client and self._builtin.alive):
                self._client = self._start(self._builtin)
            assert self._client
            return self._client

    def _start(self, model: BuiltinModel) -> "Client":
        def report(progress: Progress) -> None:
            self.status = ModelStatus(
                name=model.label, state=progress.stage, done=progress.done, total=progress.total
            )

        try:
            endpoint = model.start(report)
        except BuiltinError as error:
            self.status = ModelStatus(name=model.label, state="failed", detail=str(error))
            raise ModelError("model", str(error)) from None
        self.status = ModelStatus(name=model.label, state="ready")
        timeout = self._settings.model_timeout
        return _connect(
            "builtin", endpoint.base_url, endpoint.api_key, timeout, label=model.label, provider=LLAMA_CPP
        )

    def prepare(self) -> None:
        """Starts the built-in model, and has it read the prompts' shared parts while people pick cards."""
        if self._builtin:
            with suppress(ModelError):  # the status says why, and the first job tries again
                speaker = Speaker(self.client())
                speaker.ask("author_story", story_values([], next(iter(VOICES.values()))), max_tokens=1)
                speaker.ask("juror_scores", {"text": ""}, max_tokens=1)

    def stop(self) -> None:
        if self._builtin:
            self._builtin.stop()
