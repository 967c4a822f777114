import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from queue import Empty

import pytest
from kombu import Connection

from brisca_site.hosting.file_broker import Transport


@contextmanager
def queue_in(folder, name="jobs"):
    options = {"transport": Transport, "transport_options": {"folder": folder}}
    with Connection("localhost", **options) as connection:
        yield connection.SimpleQueue(name, no_ack=True)


def take(folder, count):
    with queue_in(folder) as queue:
        return [queue.get(timeout=20).payload["number"] for _ in range(count)]


def test_workers_reading_during_writes_get_each_message_once_and_whole(tmp_path):
    with ThreadPoolExecutor() as pool, queue_in(tmp_path) as queue:
        workers = [pool.submit(take, tmp_path, 20) for _ in range(3)]
        for number in range(60):
            queue.put({"number": number, "padding": "x" * 100_000})
        taken = [worker.result() for worker in workers]
    assert sorted(number for numbers in taken for number in numbers) == list(range(60))
    assert all(numbers == sorted(numbers) for numbers in taken)


def test_a_damaged_or_half_written_message_does_not_hold_up_the_rest(tmp_path):
    with queue_in(tmp_path) as queue:
        queue.put({"number": 1})
        (tmp_path / "jobs" / "0-cut-short.json").write_text('{"bo')
        (tmp_path / "jobs" / "0-being-written.draft").write_text('{"bo')
        assert queue.get_nowait().payload == {"number": 1}
        with pytest.raises(Empty):
            queue.get_nowait()


def test_a_backlog_is_listed_once_however_long_it_is(tmp_path, monkeypatch):
    with queue_in(tmp_path) as queue:
        for number in range(200):
            queue.put({"number": number})
    glob, listings = Path.glob, []
    monkeypatch.setattr(Path, "glob", lambda *args: listings.append(args) or glob(*args))
    assert take(tmp_path, 200) == list(range(200))
    assert 0 < len(listings) < 10


def test_a_draft_is_deleted_once_its_writer_must_be_dead(tmp_path):
    with queue_in(tmp_path) as queue:
        abandoned, being_written = tmp_path / "jobs" / "0.draft", tmp_path / "jobs" / "1.draft"
        abandoned.touch(), being_written.touch()
        os.utime(abandoned, (0, 0))
        with pytest.raises(Empty):
            queue.get_nowait()
    assert list((tmp_path / "jobs").iterdir()) == [being_written]


def test_a_write_that_fails_leaves_no_draft(tmp_path, monkeypatch):
    def fill_the_disk(path, text):
        path.touch()
        raise OSError(28, "No space left on device")

    with queue_in(tmp_path) as queue, monkeypatch.context() as patch:
        patch.setattr(Path, "write_text", fill_the_disk)
        with pytest.raises(OSError, match="No space"):
            queue.put({"number": 1})
    assert list((tmp_path / "jobs").iterdir()) == []
