"""A solo player at a real server, who knows almost no rules."""

import json
import random

import requests

from tests.conftest import eventually


class Solo:
    def __init__(self, server):
        self.url, self.headers, self.chance = f"{server.url}/api/v1/tables", {}, random.Random(0)
        ticket = self.post("", game="nanofictionary", name="Sam")
        self.url += f"/{ticket['code']}"
        self.seat, self.token = ticket["seat"], ticket["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}
        for role in ("player", "player", "juror"):
            self.post("/seats", ai=True, role=role)
        self.post("/start")

    def post(self, path, **body):
        answer = requests.post(self.url + path, json=body, headers=self.headers, timeout=60)
        assert answer.ok, answer.text
        return answer.json()

    def look(self):
        return requests.get(self.url, headers=self.headers, timeout=60).json()

    def move(self, table):
        moves = [move for move in table["moves"] if move["type"] == "complete"] or table["moves"]
        move = self.chance.choice(moves)
        return self.post("/moves", **move | ({"text": "It rained. The end."} if "text" in move else {}))

    def play(self, until=lambda table: table["result"]):
        def step():
            if until(table := self.look()):
                return table
            if any(awaited["seat"] == self.seat for awaited in table["awaited"]):
                self.move(table)
            return None

        return eventually(step)

    def states(self):
        with requests.get(f"{self.url}/events", headers=self.headers, stream=True, timeout=60) as stream:
            for line in stream.iter_lines(chunk_size=None):
                if line.startswith(b"data: ") and "version" in (data := json.loads(line[6:])):
                    yield data


def models(table):
    return sorted(str(story["model"]) for story in table["result"]["stories"])


def model_status(server):
    return requests.get(f"{server.url}/api/v1/health", timeout=60).json()["model"]
