from brisca_site.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.bare_view.urls"
