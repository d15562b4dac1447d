"""The hub for several processes, over Redis."""

import json
import threading
import time
from contextlib import suppress

from redis import Redis, RedisError

from companion.games.interface import Json
from companion.tables.hub import Hub

_CHANNEL = "companion:events"


class RedisHub(Hub):
    """While Redis is down, moves still count and listeners catch up at their next heartbeat."""

    def __init__(self, url: str) -> None:
        super().__init__()
        self._redis = Redis.from_url(
            url, socket_timeout=5, socket_connect_timeout=2, health_check_interval=10
        )
        threading.Thread(target=self._relay, name="hub", daemon=True).start()

    def _relay(self) -> None:
        while True:
            with suppress(RedisError), self._redis.pubsub(ignore_subscribe_messages=True) as channel:
                channel.subscribe(_CHANNEL)
                while True:
                    if message := channel.get_message(timeout=5):
                        super().publish(*json.loads(message["data"]))
            time.sleep(1)

    def publish(self, code: str, event: Json) -> None:
        with suppress(RedisError):
            self._redis.publish(_CHANNEL, json.dumps([code, event]))

    def put(self, key: str, fact: Json, seconds: int) -> None:
        with suppress(RedisError):
            self._redis.set(f"companion:{key}", json.dumps(fact), ex=seconds)

    def get(self, key: str) -> Json | None:
        with suppress(RedisError):
            if stored := self._redis.get(f"companion:{key}"):
                return dict(json.loads(stored))
        return None
