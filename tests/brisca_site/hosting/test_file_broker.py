from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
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
