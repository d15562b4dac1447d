"""Answers already given, so that the same question gets the same answer and costs nothing."""

import sqlite3
import threading
from pathlib import Path
from typing import Protocol

from cachetools import LRUCache


class Memory(Protocol):
    """Keys are hashes of the question, so a memory holds no story, only what was said of it."""

    def recall(self, key: str) -> bytes | None: ...

    def keep(self, key: str, answer: bytes) -> None: ...


class ShortMemory:
    """The latest few megabytes, until the process ends."""

    def __init__(self) -> None:
        self._answers: LRUCache[str, bytes] = LRUCache(8_000_000, getsizeof=len)
        self._lock = threading.Lock()

    def recall(self, key: str) -> bytes | None:
        with self._lock:
            return self._answers.get(key)

    def keep(self, key: str, answer: bytes) -> None:
        with self._lock:
            self._answers[key] = answer


class MemoryFile:
    """On disk as soon as it is kept, so an interrupted batch goes on from where it stopped."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = threading.Lock()
        self._file = sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=False)
        self._file.execute("CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, answer BLOB NOT NULL)")

    def recall(self, key: str) -> bytes | None:
        with self._lock:
            row = self._file.execute("SELECT answer FROM answers WHERE key = ?", (key,)).fetchone()
        return bytes(row[0]) if row else None

    def keep(self, key: str, answer: bytes) -> None:
        with self._lock:
            self._file.execute("INSERT OR REPLACE INTO answers VALUES (?, ?)", (key, answer))

    def close(self) -> None:
        with self._lock:
            self._file.close()
