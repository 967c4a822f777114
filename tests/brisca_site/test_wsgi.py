import pytest
from django.test import RequestFactory

from brisca_site.wsgi import application

CSRF_SECRET = "a" * 32
FORM = "application/x-www-form-urlencoded"
FIELD = 'Content-Disposition: form-data; name="csrfmiddlewaretoken"'


@pytest.mark.parametrize(
    ("content_type", "body"),
    [
        (f"{FORM}; charset=hex", f"csrfmiddlewaretoken={CSRF_SECRET}"),
        (f"{FORM}; x*=nope''%41", f"csrfmiddlewaretoken={CSRF_SECRET}"),
        (
            "multipart/form-data; charset=hex; boundary=B",
            f"--B\r\n{FIELD}\r\n\r\n{CSRF_SECRET}\r\n--B--",
        ),
    ],
)
def test_a_form_is_read_as_utf_8_whatever_charset_it_claims(transactional_db, content_type, body):
    request = RequestFactory().generic("POST", "/accounts/login/?next=/", body)
    claims = {"CONTENT_TYPE": content_type, "HTTP_COOKIE": f"csrftoken={CSRF_SECRET}"}
    assert application(request.environ | claims, lambda status, headers: None).status_code == 200
