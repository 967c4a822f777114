"""A site as it is meant to be hosted: on PostgreSQL and Redis, believing a proxy on loopback."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.rig.servers import LOOPBACK, Postgres, Redis
from benchmarks.rig.site import Site


@contextmanager
def hosted_site(
    checkout: Path | None = None, /, **env: str
) -> Iterator[tuple[Site, Postgres, Redis]]:
    with Postgres() as postgres, Redis() as redis, tempfile.TemporaryDirectory() as folder:
        env |= {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        with Site(Path(folder), BRISCA_TRUSTED_PROXIES=LOOPBACK, **env) as site:
            if checkout:
                site.program = sys.executable, str(checkout.resolve() / "manage.py")
            site.output_of("migrate")
            yield site, postgres, redis
