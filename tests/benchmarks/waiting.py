"""How long a solo player waits for the configured model: python -m tests.benchmarks.waiting

A simulated person plays one game through `companion serve`, starting the moment the model has loaded.
They are idle whenever they are not choosing a card, writing, reading or giving awards.
"""

import random
import sqlite3
import statistics
import tempfile
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import click
import psutil
import requests

from companion.games.text import count_words
from tests.ai.games import hurried
from tests.conftest import Server

TURN_SECONDS, WRITING_SECONDS, AWARD_SECONDS = 3, 60, 15


class Person:
    def __init__(self, url, finishes, words_a_minute, pace):
        self.finishes, self.words_a_minute, self.pace = finishes, words_a_minute, pace
        self.busy, self.read, self.written, self.awarded_at = 0.0, set(), False, None
        self.http = requests.Session()
        ticket = self.http.post(f"{url}/tables", json={"game": "nanofictionary", "name": "Sam"}).json()
        self.http.headers["Authorization"] = f"Bearer {ticket['token']}"
        self.table, self.seat = f"{url}/tables/{ticket['code']}", ticket["seat"]
        for role in ("player", "player", "juror"):
            self.post("seats", {"ai": True, "role": role})

    def post(self, path, body=None):
        self.http.post(f"{self.table}/{path}", json=body).raise_for_status()

    def spend(self, seconds):
        time.sleep(seconds * self.pace)
        self.busy += seconds * self.pace

    def play(self):
        self.post("start")
        while True:
            table = self.http.get(self.table).json()
            assert not table["ai"]["trouble"], table["ai"]["trouble"]
            if table["result"]:
                return table
            self.step(table["view"], table["moves"])

    def step(self, view, moves):
        me = next(player for player in view["players"] if player["seat"] == self.seat)
        offered = {move["type"]: move for move in moves}
        unread = [tale for tale in view["tales"] if tale["seat"] not in {*self.read, self.seat}]
        if me["bonus"] is None and not me["acted"]:
            self.spend(TURN_SECONDS)
            moves = [move for move in moves if self.finishes == "early" or move["type"] != "complete"]
            self.post("moves", hurried(self.seat, view, moves, random.Random(view["turn"])))
        elif me["bonus"] and not self.written:
            self.spend(WRITING_SECONDS)
            self.written = True
        elif "tell" in offered:
            self.post("moves", {**offered["tell"], "text": story_from(me["story"])})
        elif unread:
            self.spend(
                60 * count_words(unread[0]["text"]) / self.words_a_minute if self.words_a_minute else 0
            )
            self.read.add(unread[0]["seat"])
        elif "award" in offered:
            self.spend(AWARD_SECONDS)
            self.post("moves", offered["award"])
            self.awarded_at = time.monotonic()
        else:
            time.sleep(0.2)


def story_from(cards):
    links = ["It began with this:", "Nobody expected", "To make things worse,", "By teatime,"]
    told = [f"{links[index % 4]} {card['text'].lower()}." for index, card in enumerate(cards)]
    return " ".join([*told, "My brother says that I made it all up, but he was hiding under the table."])


class MemoryWatch(threading.Thread):
    """The peak of the resident memory of the server's processes added together."""

    def __init__(self, pid):
        super().__init__(daemon=True)
        self.root, self.peak = psutil.Process(pid), 0

    def run(self):
        while self.root.is_running():
            with suppress(psutil.Error):
                family = [self.root, *self.root.children(recursive=True)]
                self.peak = max(self.peak, sum(process.memory_info().rss for process in family))
            time.sleep(0.5)


def wait_for_model(url):
    while (model := requests.get(f"{url}/health").json()["model"])["state"] != "ready":
        assert model["state"] != "failed", model["detail"]
        time.sleep(0.2)
    return model


@click.command()
@click.option("--finishes", type=click.Choice(["early", "last"]), default="early", help="When they complete.")
@click.option("--words-a-minute", default=200, help="Their reading speed; 0 reads in no time.")
def main(finishes, words_a_minute):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder) / "log", {"COMPANION_DATA": folder})
        try:
            (memory := MemoryWatch(server.process.pid)).start()
            model = wait_for_model(url := f"{server.url}/api/v1")
            person, started = (
                Person(url, finishes, words_a_minute, 0 if model["fake"] else 1),
                time.monotonic(),
            )
            table, ended = person.play(), time.monotonic()
        finally:
            server.kill()
        with closing(sqlite3.connect(Path(folder) / "companion.db")) as database:
            jobs = dict(database.execute("SELECT job, SUM(seconds) FROM model_calls GROUP BY job"))
    click.echo(f"{model['name']}; the person told story {table['view']['order'].index(person.seat) + 1} of 3")
    click.echo(f"peak memory   {memory.peak / 1e6:.0f} MB")
    if jobs:
        working, idle, lag = sum(jobs.values()), ended - started - person.busy, ended - person.awarded_at
        story = statistics.mean(seconds for job, seconds in jobs.items() if job.startswith("write/"))
        click.echo(f"waiting       {idle:.1f} s of the model's {working:.1f} s: {idle / working:.1%}")
        click.echo(
            f"verdict       {lag:.1f} s after the last award; a story takes {story:.1f} s: {lag / story:.2f}"
        )
        click.echo("jobs          " + ", ".join(f"{job} {seconds:.0f} s" for job, seconds in jobs.items()))


if __name__ == "__main__":
    main()
