"""Run a command with DATABASE_URL and REDIS_URL naming a throwaway PostgreSQL and Redis."""

import os
import subprocess
import sys

from benchmarks.rig.servers import Postgres, Redis

if __name__ == "__main__":
    with Postgres(durable=False) as postgres, Redis() as redis:
        services = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | services))
