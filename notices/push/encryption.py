"""RFC 8291: a message that only the subscribed browser can read, in one aes128gcm record.

The library for this, http-ece, has no wheel, and pywebpush needs it and aiohttp too.
"""

import secrets
import struct

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

CURVE = ec.SECP256R1()
AUTH_BYTES = 16
RECORD_SIZE = 4096
LAST_RECORD = b"\x02"


def point_of(key: ec.EllipticCurvePublicKey) -> bytes:
    return key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def key_at(point: bytes) -> ec.EllipticCurvePublicKey:
    """Raises `ValueError` unless it is on the curve."""
    return ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point)


def encrypt(message: bytes, browser_point: bytes, auth: bytes) -> bytes:
    own, salt = ec.generate_private_key(CURVE), secrets.token_bytes(16)
    own_point, shared = point_of(own.public_key()), own.exchange(ec.ECDH(), key_at(browser_point))
    secret = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + browser_point + own_point).derive(shared)
    key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    header = salt + struct.pack("!IB", RECORD_SIZE, len(own_point)) + own_point
    return header + AESGCM(key).encrypt(nonce, message + LAST_RECORD, None)
