import json
import os
import signal
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.ai.errors import ModelError
from companion.cli import main
from companion.cli.judging import ANSWERS_FILE, in_order
from companion.cli.tally import Tally
from tests.ai.scripted import answer_for
from tests.conftest import COMPANION, eventually, free_port

HEROES = ("badger", "walrus", "penguin")


class Scripted(BaseHTTPRequestHandler):
    """Answers the juror, but gives `server.refusal` to a request that mentions `server.refuses`."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if self.server.refusal and self.server.refuses in body:
            status, code = self.server.refusal
            answer = {"error": {"code": code}}
        else:
            self.server.answered.append(body)
            message = {"content": answer_for(json.loads(body))}
            status, answer = 200, {"choices": [{"message": message, "finish_reason": "stop"}]}
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def provider():
    with ThreadingHTTPServer(("127.0.0.1", 0), Scripted) as server:
        server.answered, server.refusal, server.refuses = [], None, ""
        url = f"http://127.0.0.1:{server.server_port}/v1"
        server.env = {"COMPANION_MODEL": "storyteller", "OPENAI_BASE_URL": url, "OPENAI_API_KEY": "sk-secret"}
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(autouse=True)
def stories(own_settings):
    told = "A {0} lost a key. The {0} sat by the gate and wept. At last a mouse let the {0} in."
    Path("s.csv").write_text("id,text\n" + "".join(f"{hero},{told.format(hero)}\n" for hero in HEROES))


def judge(env, *options):
    return CliRunner().invoke(main, ["judge", "s.csv", *options], env=env)


@pytest.mark.parametrize(
    ("refusal", "said"),
    [((401, "invalid_api_key"), "API key"), ((429, "insufficient_quota"), "quota"), (None, "URL")],
)
def test_the_last_line_names_the_providers_fault(provider, refusal, said):
    provider.refusal = refusal
    elsewhere = {} if refusal else {"OPENAI_BASE_URL": f"http://127.0.0.1:{free_port()}/v1"}
    done = judge(provider.env | elsewhere, "--json")
    assert (done.exit_code, done.stdout) == (1, "")
    assert said in done.stderr.splitlines()[-1]
    assert "sk-secret" not in done.stderr


def test_a_second_run_asks_only_for_what_is_missing(provider):
    provider.refusal, provider.refuses = (429, "insufficient_quota"), "penguin"
    first = judge(provider.env | {"COMPANION_MODEL_SLOTS": "1"}, "--json")
    assert (first.exit_code, len(first.stdout.splitlines())) == (1, 2)

    provider.refusal, provider.answered = None, []
    second = judge(provider.env, "--json")
    assert second.stdout.startswith(first.stdout)
    assert [json.loads(line)["id"] for line in second.stdout.splitlines()] == list(HEROES)
    assert {hero for hero in HEROES for body in provider.answered if f"{hero} lost" in body} == {"penguin"}

    provider.answered = []
    third = judge(provider.env)
    assert (third.exit_code, provider.answered) == (0, [])
    assert "The juror is storyteller." in third.stderr
    assert "Read by storyteller" in third.stdout


@pytest.mark.parametrize(
    ("spoilt", "said"), [("data", "COMPANION_DATA"), (f"data/{ANSWERS_FILE}", "delete it")]
)
def test_answers_that_cannot_be_kept(provider, spoilt, said):
    Path(spoilt).parent.mkdir(exist_ok=True)
    Path(spoilt).write_text("Once upon a time. " * 50)
    (line,) = judge(provider.env).stderr.splitlines()
    assert said in line


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.parametrize("model", ["storyteller", "builtin"], ids=["in mid-answer", "in mid-download"])
def test_ctrl_c_does_not_wait_for_the_model(bad_provider, model):
    bad_provider.hangs = True
    with subprocess.Popen(
        [*COMPANION, "judge", "s.csv"],
        env=os.environ | bad_provider.env | {"COMPANION_MODEL": model},
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            eventually(lambda: bad_provider.asked)
            process.send_signal(signal.SIGINT)
            _, said = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode == 130
    assert said.splitlines()[-1] == "Stopped. Run the same command again, and it goes on from here."


def test_several_are_read_at_once_and_come_out_in_order():
    together = threading.Barrier(3, timeout=60)

    def work(number):
        together.wait()
        return -number

    assert list(in_order(work, range(6), 3, "Reading")) == [0, -1, -2, -3, -4, -5]


def test_a_failure_waits_for_no_slower_story_and_starts_no_more():
    released, started = threading.Event(), []

    def work(number):
        started.append(number)
        if number:
            raise ModelError("quota", "No quota.")
        released.wait()

    with pytest.raises(ModelError):
        list(in_order(work, range(9), 2, "Reading"))
    released.set()
    assert sorted(started) == [0, 1]


def test_a_log_gets_a_line_every_tenth(monkeypatch, capsys):
    monkeypatch.setattr("companion.cli.tally.monotonic", count(step=6).__next__)
    tally = Tally("Reading", 100)
    for _ in range(100):
        tally.show()
        tally.advance()
    lines = capsys.readouterr().err.splitlines()
    assert (len(lines), lines[0]) == (10, "Reading: 10 of 100, about 9 min left")
