import re

import pytest
from django.test import Client

from tests.brisca_site.sweep.routes import all_routes, paths_of, undone
from tests.support.people import client_of

FORBIDDEN_BY_THE_POLICY = re.compile(
    r"<style|<[^>]*\s(style|on[a-z]+)=|<script(?![^>]*(\ssrc=|application/(ld\+)?json))"
)


@pytest.mark.parametrize(("who", "prefix"), [("nobody", ""), ("guest", "/es"), ("owner", "/it")])
def test_every_page_has_one_h1_and_nothing_inline(world, who, prefix):
    client = Client() if who == "nobody" else client_of(getattr(world, who))
    pages = 0
    for route in all_routes():
        for path in [] if route.is_admin else paths_of(route, world):
            with undone(client):
                response = client.get(prefix + path)
            assert response.status_code < 500
            assert "Content-Security-Policy" in response, path
            if "<html" in response.text:
                pages += response.status_code == 200
                assert len(re.findall(r"<h1[\s>]", response.text)) == 1, path
                assert not FORBIDDEN_BY_THE_POLICY.search(response.text), path
    assert pages > 15
