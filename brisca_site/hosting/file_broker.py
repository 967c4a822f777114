"""A Celery transport for one machine with no Redis: a folder per queue, a file per message.

Kombu's own filesystem transport lets a worker read a message that is still half written.
`_put`, `_get`, `_size` and `_purge` are what Kombu asks every virtual transport to define.
"""

import logging
import time
import uuid
from collections import defaultdict, deque
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import virtual
from kombu.utils import json

logger = logging.getLogger(__name__)


ABANDONED_AFTER_SECONDS = 600


class Channel(virtual.Channel):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.listed: defaultdict[str, deque[Path]] = defaultdict(deque)

    def _put(self, queue: str, message: dict[str, Any], **options: Any) -> None:
        draft = self._folder(queue) / f"{time.time_ns()}-{uuid.uuid4().hex}.draft"
        try:
            draft.write_text(json.dumps(message))
            draft.rename(draft.with_suffix(".json"))
        finally:
            draft.unlink(missing_ok=True)

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        listed = self.listed[queue]
        if not listed:  # One listing serves a whole backlog.
            self._delete_abandoned_drafts(queue)
            listed.extend(self._messages(queue))
        while listed:
            path = listed.popleft()
            try:
                content = path.read_bytes()
                path.unlink()  # Only one worker can, and the message is that one's.
                return json.loads(content)
            except FileNotFoundError:
                continue
            except ValueError:
                logger.warning("Dropped the damaged message %s", path.name)
        raise Empty

    def _size(self, queue: str) -> int:
        return len(self._messages(queue))

    def _purge(self, queue: str) -> int:
        paths = self._messages(queue)
        for path in paths:
            path.unlink(missing_ok=True)
        return len(paths)

    def _messages(self, queue: str) -> list[Path]:
        return sorted(self._folder(queue).glob("*.json"))

    def _delete_abandoned_drafts(self, queue: str) -> None:
        for draft in self._folder(queue).glob("*.draft"):
            with suppress(FileNotFoundError):
                if draft.stat().st_mtime < time.time() - ABANDONED_AFTER_SECONDS:
                    draft.unlink()

    def _folder(self, queue: str) -> Path:
        client: Any = self.connection.client
        folder = Path(client.transport_options["folder"], queue)
        folder.mkdir(parents=True, exist_ok=True)
        return folder


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "folder"
    polling_interval = 0.1
    connection_errors = (*virtual.Transport.connection_errors, OSError)
