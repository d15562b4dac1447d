import random
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from companion.ai.builtin import BuiltinError, Progress
from companion.ai.builtin.catalog import CATALOG
from companion.ai.builtin.fetch import fetch

ENTRY = CATALOG["builtin:tiny"]
READY = b"GGUF" + random.Random(0).randbytes(300_000)


@pytest.fixture
def target(tmp_path):
    return tmp_path / "models" / "model.gguf"


@pytest.fixture
def ready(hub):
    hub.publish(ENTRY.ready_repo, {ENTRY.ready_file: READY})


def ignore(_):
    pass


def interrupt(target):
    def press_ctrl_c(progress):
        if progress.done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fetch(ENTRY, target, press_ctrl_c)
    assert not target.exists()


def test_the_ready_file_is_preferred(hub, ready, source_files, target):
    hub.publish(ENTRY.source_repo, source_files("builtin:tiny"))
    seen = []
    fetch(ENTRY, target, seen.append)
    assert target.read_bytes() == READY
    assert hub.gets == [(ENTRY.ready_file, 0)]
    assert seen[-1] == Progress("downloading", len(READY), len(READY))


@pytest.mark.parametrize("ranges", [True, False])
def test_an_interrupted_download_goes_on_whether_or_not_ranges_are_honoured(hub, ready, target, ranges):
    interrupt(target)
    hub.ranges, seen = ranges, []
    fetch(ENTRY, target, seen.append)
    assert target.read_bytes() == READY
    assert 0 < hub.gets[-1][1] == seen[0].done < len(READY)


def test_a_file_that_changed_meanwhile_is_not_joined_to_the_old_half(hub, ready, target):
    interrupt(target)
    hub.publish(ENTRY.ready_repo, {ENTRY.ready_file: READY[::-1]})
    fetch(ENTRY, target, ignore)
    assert target.read_bytes() == READY[::-1]


def test_a_line_that_keeps_dropping_still_delivers(hub, ready, target):
    hub.bytes_per_answer = 40_000
    fetch(ENTRY, target, ignore)
    assert target.read_bytes() == READY
    assert [start for _, start in hub.gets] == list(range(0, len(READY), 40_000))


def test_a_download_that_gets_no_further_gives_up_and_keeps_its_part(hub, ready, target):
    hub.spoil = lambda body: body[:1000]
    with pytest.raises(BuiltinError, match="broke off"):
        fetch(ENTRY, target, ignore)
    hub.spoil = bytes
    fetch(ENTRY, target, ignore)
    assert hub.gets[-1] == (ENTRY.ready_file, 1000)


def test_a_wrong_checksum_discards_the_file(hub, ready, target):
    hub.spoil = lambda body: body[:-4] + b"oops"
    with pytest.raises(BuiltinError, match="arrived damaged"):
        fetch(ENTRY, target, ignore)
    hub.spoil = bytes
    fetch(ENTRY, target, ignore)
    assert target.read_bytes() == READY


def test_the_storages_own_tag_is_not_taken_for_a_checksum(hub, ready, target):
    hub.checksums = False
    fetch(ENTRY, target, ignore)
    assert target.read_bytes() == READY


@pytest.mark.parametrize("refusal", [401, 403, 404])
def test_a_refusal_leads_to_conversion_and_leaves_no_safetensors(hub, source_files, target, refusal):
    hub.refusal, seen = refusal, []
    hub.publish(ENTRY.source_repo, source_files("builtin:tiny"))
    fetch(ENTRY, target, seen.append)
    assert target.read_bytes().startswith(b"GGUF")
    assert [path for path in target.parent.iterdir() if path.suffix != ".lock"] == [target]
    for stage in ("downloading", "converting"):
        steps = [progress.done / progress.total for progress in seen if progress.stage == stage]
        assert steps == sorted(steps)
        assert (steps[0], steps[-1]) == (0, 1)


def test_damaged_safetensors_are_fetched_afresh(hub, source_files, target):
    files = source_files("builtin:tiny")
    hub.publish(ENTRY.source_repo, files | {"model.safetensors": files["model.safetensors"][:-10]})
    with pytest.raises(BuiltinError, match=r"model\.safetensors is cut short"):
        fetch(ENTRY, target, ignore)
    hub.publish(ENTRY.source_repo, files)
    fetch(ENTRY, target, ignore)
    assert target.exists()


@pytest.mark.parametrize(
    ("trouble", "message"),
    [
        ({"status": 403}, "refused .* mirror"),
        ({"status": 503}, "HTTP 503.* later"),
        ({"type": "text/html"}, "sign-in page"),
    ],
)
def test_a_hub_in_trouble_is_explained(hub, ready, target, trouble, message):
    vars(hub).update(trouble)
    with pytest.raises(BuiltinError, match=message):
        fetch(ENTRY, target, ignore)


def test_no_network_is_explained(hub, target):
    hub.close()
    with pytest.raises(BuiltinError, match="Check the internet connection"):
        fetch(ENTRY, target, ignore)


def test_an_unusable_proxy_is_explained(hub, target, monkeypatch):
    monkeypatch.setenv("https_proxy", f"gopher://127.0.0.1:{hub.server_port}")
    with pytest.raises(BuiltinError, match="proxy"):
        fetch(ENTRY, target, ignore)


def test_room_for_the_conversion_is_checked_before_any_download(hub, source_files, target, monkeypatch):
    files = source_files("builtin:tiny")
    hub.publish(ENTRY.source_repo, files)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=sum(map(len, files.values()))))
    with pytest.raises(BuiltinError, match="free space"):
        fetch(ENTRY, target, ignore)
    assert hub.gets == []


def test_a_disk_that_fills_up_is_explained(ready, target, monkeypatch):
    def no_space(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", no_space)
    with pytest.raises(BuiltinError, match="is full"):
        fetch(ENTRY, target, ignore)


def test_a_cache_that_cannot_be_written_is_explained(ready, target):
    target.parent.write_text("a file where the folder should be")
    with pytest.raises(BuiltinError, match="COMPANION_CACHE"):
        fetch(ENTRY, target, ignore)


def test_a_second_fetch_waits_for_the_first_and_shows_its_progress(hub, ready, target):
    started, watched, seen = threading.Event(), threading.Event(), []

    def hold(_):
        started.set()
        watched.wait(30)

    def watch(progress):
        seen.append(progress)
        watched.set()

    with ThreadPoolExecutor() as pool:
        first = pool.submit(fetch, ENTRY, target, hold)
        started.wait(30)
        fetch(ENTRY, target, watch)
        first.result()
    assert seen[0] == Progress("downloading", 0, len(READY))
    assert len(hub.gets) == 1
