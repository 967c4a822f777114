from typing import Any

from django.contrib.staticfiles.management.commands import collectstatic

from brisca_site.hosting.static_files import UNUSED


class Command(collectstatic.Command):
    def set_options(self, **options: Any) -> None:
        super().set_options(**options | {"ignore_patterns": options["ignore_patterns"] + UNUSED})
