from cryptography.hazmat.primitives.asymmetric import ec
from django.utils.http import urlsafe_base64_decode as decoded

from benchmarks.rig.push_service import Browser
from notices.push import encryption, vapid

SITES_KEY = (
    "BOHKDvu0U4xPdSj9a2dlrJtEo7aBHJbAk03wOQMK8oC4UogpQR5hItcKllkLQeP81iu1PTGHF6QoHKHLwFW6tBM"
)
# The example in RFC 8291, section 5.
TEXT = b"When I grow up, I want to be a watermelon"
SENDER = "yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"
RECEIVER = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"
AUTH = decoded("BTBZMqHH6r4Tts7J_aSIgg")
BODY = decoded(
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz"
    "AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
)


def key(text):
    return ec.derive_private_key(int.from_bytes(decoded(text)), ec.SECP256R1())


def test_the_example_of_the_standard_comes_out_byte_for_byte(monkeypatch):
    browser = Browser(key=key(RECEIVER), auth=AUTH)
    monkeypatch.setattr(ec, "generate_private_key", lambda curve: key(SENDER))
    monkeypatch.setattr(encryption.secrets, "token_bytes", lambda count: BODY[:count])
    assert encryption.encrypt(TEXT, browser.point, AUTH) == BODY
    assert browser.decrypt(BODY) == TEXT


def test_no_two_messages_share_a_salt_or_a_key():
    first, second = (encryption.encrypt(TEXT, Browser().point, AUTH) for _ in range(2))
    assert first[:16] != second[:16]
    assert first[21:86] != second[21:86]


def test_the_sites_key_follows_from_the_secret_alone_in_every_release(settings):
    settings.SECRET_KEY, settings.SEALING_KEYS = "s" * 50, ["another machine's"]
    assert vapid.public_key() == SITES_KEY
    settings.SECRET_KEY = "t" * 50
    assert vapid.public_key() != SITES_KEY
