import argparse
import os
import socket
import sys

import django

from benchmarks.rig.hosting import hosted_site
from benchmarks.rig.push_service import PushService
from benchmarks.rig.servers import LOOPBACK


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.drill")
    parser.add_argument("--tournaments", action="store_true", help="only the draw and the result")
    parser.add_argument("--pushes", action="store_true", help="only the delivery of pushes")
    arguments = parser.parse_args()
    silent_smtp = socket.create_server((LOOPBACK, 0))
    mail_url = f"smtp://{LOOPBACK}:{silent_smtp.getsockname()[1]}"
    with (
        silent_smtp,
        PushService() as service,
        hosted_site(EMAIL_URL=mail_url, **service.env) as (site, postgres, redis),
    ):
        # The audit reads the site's database through its models, which need settings first.
        os.environ.clear()
        os.environ.update(site.env, BRISCA_LOG_LEVEL="ERROR")
        os.environ["DJANGO_SETTINGS_MODULE"] = "brisca_site.settings"
        django.setup()
        from benchmarks.drill import faults, pushes, tournaments

        try:
            if arguments.tournaments:
                tournaments.run_alone(site, postgres)
            elif arguments.pushes:
                pushes.run_alone(site, postgres, redis, service)
            else:
                faults.run_drill(site, postgres, redis, silent_smtp, service)
        except (AssertionError, TimeoutError) as failure:
            log = [line for line in site.log.splitlines() if " INFO " not in line]
            print(*log[-60:], sep="\n", file=sys.stderr)
            sys.exit(f"FAILED: {failure}")


if __name__ == "__main__":
    main()
