"""Puts a catalog's model in the cache: the ready file, or else the publisher's weights, converted."""

import contextlib
import json
import shutil
from pathlib import Path

from filelock import FileLock, Timeout

from companion.ai.builtin.catalog import Entry
from companion.ai.builtin.child import Child
from companion.ai.builtin.hub import Hub, Refused, RemoteFile
from companion.ai.builtin.status import BuiltinError, OnProgress, Progress, disk_error

# A converted file's size against its 16-bit source, rounded up.
CONVERTED_SHARE = {"Q4_0": 0.35, "Q8_0": 0.55}
REPORTS_PER_STAGE = 500


def fetch(entry: Entry, target: Path, on_progress: OnProgress) -> None:
    """One process fetches. Any other that wants the same model waits, and shows the first one's progress."""
    work = target.with_suffix(".download")
    lock = FileLock(target.with_suffix(".lock"))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with _wait_for(lock, work, on_progress):
            if not target.exists():
                work.mkdir(exist_ok=True)
                _obtain(entry, work, _shared(work, on_progress)).replace(target)
            shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise disk_error(error, target.parent) from error


def _wait_for(
    lock: FileLock, work: Path, on_progress: OnProgress
) -> contextlib.AbstractContextManager[object]:
    progress = Progress("downloading", 0, 1)
    while True:
        with contextlib.suppress(Timeout):
            return lock.acquire(timeout=0.25)
        with contextlib.suppress(OSError, ValueError):  # not written yet, or caught half written
            progress = Progress(*json.loads((work / "progress.json").read_bytes()))
        on_progress(progress)


def _shared(work: Path, on_progress: OnProgress) -> OnProgress:
    """Passes on each visible step, to the caller and to processes that wait."""
    last = None

    def report(progress: Progress) -> None:
        nonlocal last
        step = (progress.stage, progress.total, progress.done * REPORTS_PER_STAGE // max(progress.total, 1))
        if step != last:
            last = step
            (work / "progress.json").write_text(json.dumps([progress.stage, progress.done, progress.total]))
            on_progress(progress)

    return report


def _obtain(entry: Entry, work: Path, report: OnProgress) -> Path:
    with contextlib.closing(Hub()) as hub:
        with contextlib.suppress(Refused):
            ready = hub.find(entry.ready_repo, entry.ready_file)
            _download(hub, [ready], work, report, spare=0)
            return work / ready.name
        files = [hub.find(entry.source_repo, n) for n in ("config.json", "tokenizer.json", *entry.weights)]
        converted = work / "converted.part"
        converted.unlink(missing_ok=True)
        spare = int(sum(file.size for file in files) * CONVERTED_SHARE[entry.quantization])
        _download(hub, files, work, report, spare)
    _convert(entry, work, converted, report)
    return converted


def _download(hub: Hub, files: list[RemoteFile], work: Path, report: OnProgress, spare: int) -> None:
    total, held = sum(file.size for file in files), sum(file.held(work) for file in files)
    needed, free = total - held + spare, shutil.disk_usage(work).free
    if needed > free:
        raise BuiltinError(
            f"The model needs {needed / 1e9:.1f} GB of free space in {work.parent}, which has "
            f"{free / 1e9:.1f} GB. Free some space, or set COMPANION_CACHE to a folder on another disk."
        )
    finished = 0

    def report_file(done: int) -> None:
        report(Progress("downloading", finished + done, total))

    report_file(min(held, total))
    for file in files:
        hub.download(file, work, report_file)
        finished += file.size


def _convert(entry: Entry, work: Path, converted: Path, report: OnProgress) -> None:
    report(Progress("converting", 0, sum((work / name).stat().st_size for name in entry.weights)))
    job: dict[str, object] = {
        "folder": str(work),
        "target": str(converted),
        "quantization": entry.quantization,
        "chat_template": entry.chat_template,
    }
    converter = Child("convert", job)
    try:
        for event in converter.events():
            match event:
                case {"done": done, "total": total}:
                    report(Progress("converting", done, total))
                case {"finished": True}:
                    return
                case {"errno": number, "reason": reason}:
                    raise OSError(number, reason)
                case {"damaged": reason}:
                    converter.stop()
                    shutil.rmtree(work)
                    raise BuiltinError(
                        f"The download of {entry.label} was damaged ({reason}) and was deleted. "
                        "Try again to fetch it afresh."
                    )
        raise BuiltinError(
            f"Converting {entry.label} failed ({converter.ending()}). Close other programs and try again."
        )
    finally:
        converter.stop()
