"""What the second release stored opens whole.

It holds chiamata in play, over and analysed, and after twelve passed deals; ratings and a rematch;
a challenge by link; a block and a suspension; and a superuser with a second factor.
"""

import time

import pytest
from allauth.mfa.totp.internal.auth import format_hotp_value, hotp_value

from benchmarks.rig.visitor import Visitor
from tests.released.stored import Release
from tests.support.people import PASSWORD

SECOND = Release("second")


@pytest.mark.parametrize(
    ("site", "what"),
    [
        pytest.param("sqlite", "database", marks=pytest.mark.quick),
        ("sqlite", "backup.jsonl.gz"),
        ("postgresql", "database"),
        ("postgresql", "backup.jsonl.gz"),
        ("postgresql", "postgres.dump"),
    ],
    indirect=["site"],
)
def test_every_row_is_kept_play_goes_on_and_the_second_factor_works(site, what):
    SECOND.bring_over(site, what)
    SECOND.check_every_row_is_kept(site)
    port = site.web().port
    SECOND.check_pages_show_what_they_did_and_play_goes_on(port)

    factor = SECOND.seen["second_factor"]
    from_the_app = format_hotp_value(hotp_value(factor["key"], int(time.time()) // 30))
    for code in (from_the_app, factor["codes"][0]):
        staff = Visitor(port)
        asking = staff.post("/accounts/login/", login=factor["name"], password=PASSWORD).location
        assert staff.get("/admin/").status == 302
        staff.post(asking, code=code)
        assert staff.get("/admin/").status == 200
