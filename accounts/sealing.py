"""Encrypting what must be of no use to somebody who holds a copy of the database."""

from base64 import urlsafe_b64encode
from hashlib import sha256

from cryptography.fernet import Fernet, InvalidToken, MultiFernet


def seal(data: bytes, secret: str) -> str:
    """The secret must be long and random, as no password is."""
    return _cipher(secret).encrypt(data).decode()


def unseal(sealed: str, *secrets: str) -> bytes | None:
    """None if it was sealed with none of these.

    >>> sealed = seal(b"sota", "one secret")
    >>> unseal(sealed, "another", "one secret"), unseal(sealed, "another")
    (b'sota', None)
    """
    try:
        return MultiFernet(map(_cipher, secrets)).decrypt(sealed.encode())
    except InvalidToken:
        return None


def _cipher(secret: str) -> Fernet:
    return Fernet(urlsafe_b64encode(sha256(f"seal {secret}".encode()).digest()))
