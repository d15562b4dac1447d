import os
import socket
import subprocess
import sys
import time

import pytest
import requests

COMPANION = [sys.executable, "-m", "companion"]


@pytest.fixture(autouse=True)
def own_settings(request, monkeypatch, tmp_path):
    """No test sees the developer's settings, data or provider."""
    for name in list(os.environ):
        if name.startswith(("COMPANION_", "OPENAI_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COMPANION_MODEL", "fake")
    monkeypatch.setenv("COMPANION_DATA", str(tmp_path / "data"))
    if not request.node.get_closest_marker("real_model"):
        monkeypatch.setenv("COMPANION_CACHE", str(tmp_path / "cache"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def port_is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Server:
    """`companion serve` as a user runs it."""

    def __init__(self, log, env, arguments=()):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log, self.env, self.arguments = log, {**os.environ, **env}, arguments
        self.start()

    def start(self):
        with self.log.open("a") as log:
            command = [*COMPANION, "serve", "--port", str(self.port), *self.arguments]
            self.process = subprocess.Popen(command, env=self.env, stdout=log, stderr=log)
        for _ in range(600):
            assert self.process.poll() is None, self.log.read_text()
            if port_is_open(self.port) and requests.get(f"{self.url}/api/v1/health", timeout=60).ok:
                return
            time.sleep(0.1)
        pytest.fail("The server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()
        for _ in range(200):
            if not port_is_open(self.port):
                return
            time.sleep(0.05)
        pytest.fail("A killed server kept its port")

    def restart(self):
        self.kill()
        self.start()


@pytest.fixture
def serve(tmp_path):
    servers = []

    def start(*arguments, **env):
        servers.append(Server(tmp_path / f"server-{len(servers)}.log", env, arguments))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
