import logging
import multiprocessing
import time

from brisca_site.hosting.processes.listening import is_no_false_alarm

ALARM = logging.makeLogRecord({"msg": "Killing worker-1 after it refused to gracefully stop"})


def test_a_worker_is_said_to_refuse_to_stop_only_while_it_runs(monkeypatch):
    worker = multiprocessing.get_context("spawn").Process(target=time.sleep, args=[60])
    worker.start()
    # It stays listed, as when another thread has reaped it and is yet to say so.
    monkeypatch.setattr(multiprocessing, "active_children", lambda: [worker])
    while_it_runs = is_no_false_alarm(ALARM)
    worker.kill()
    worker.join()
    assert (while_it_runs, is_no_false_alarm(ALARM)) == (True, False)
    assert is_no_false_alarm(logging.makeLogRecord({"msg": "Unexpected exit from worker-1"}))
