from django.utils import timezone

from brisca_site.sessions import SessionStore


def test_a_session_is_read_until_it_expires_and_then_its_key_is_forgotten(db, time_machine):
    saved = SessionStore()
    saved["guest"] = "a token"
    saved.set_expiry(60)
    saved.save()
    assert SessionStore(saved.session_key)["guest"] == "a token"

    time_machine.move_to(timezone.now())
    time_machine.shift(61)
    expired = SessionStore(saved.session_key)
    assert "guest" not in expired
    assert expired.session_key is None
