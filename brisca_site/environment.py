"""Reading settings from the environment. A bad value raises one line that names it."""

import ipaddress
import os
import secrets
import tempfile
import zoneinfo
from collections.abc import Callable
from contextlib import suppress
from email.utils import parseaddr
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import EmailValidator

T = TypeVar("T")
Network = ipaddress.IPv4Network | ipaddress.IPv6Network

SHORTEST_SECRET = 50
LONGEST_ISSUER = 200  # What allauth can store beside a player's id.
TRUE, FALSE = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


def read(name: str, parse: Callable[[str], T], default: T) -> T:
    """The variable as `parse` reads it. Errors never quote it, since it may hold a password."""
    text = os.environ.get(name, "").strip()
    try:
        return parse(text) if text else default
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} {error}") from None


def require(condition: object, message: str) -> None:
    if not condition:
        raise ImproperlyConfigured(message)


def flag(text: str) -> bool:
    if text.lower() not in TRUE + FALSE:
        raise ValueError("must be true or false")
    return text.lower() in TRUE


def words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise ValueError("must be a port, from 1 to 65535")
    return int(text)


def folder(text: str) -> Path:
    return Path(text).expanduser().absolute()


def secret(text: str) -> str:
    if len(text) < SHORTEST_SECRET:
        raise ValueError(f"must be at least {SHORTEST_SECRET} characters long")
    return text


def log_level(text: str) -> str:
    if text.upper() not in LOG_LEVELS:
        raise ValueError(f"must be one of {', '.join(LOG_LEVELS)}")
    return text.upper()


def time_zone(text: str) -> str:
    try:
        return zoneinfo.ZoneInfo(text).key
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError("must name a time zone, such as Europe/Madrid") from None


def networks(text: str) -> list[Network]:
    try:
        return [ipaddress.ip_network(word) for word in words(text)]
    except ValueError:
        raise ValueError("must list addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None


def site_url(text: str) -> SplitResult:
    example = "https://brisca.example"
    url = _split(text, ("http", "https"), example)
    if not url.hostname or url.path.strip("/") or url.query or url.username:
        raise ValueError(f"must be a scheme and a host with no path, such as {example}")
    return url


def issuer(text: str) -> str:
    example = "https://accounts.google.com"
    url = _split(text, ("http", "https"), example)
    if not url.hostname or url.query or url.fragment or url.username or len(text) > LONGEST_ISSUER:
        raise ValueError(f"must look like {example}")
    if url.scheme == "http" and url.hostname not in ("localhost", "127.0.0.1", "::1"):
        raise ValueError("must be https, unless the provider is on this machine")
    return text.removesuffix("/.well-known/openid-configuration").rstrip("/")


def all_or_none(*names: str) -> None:
    given = [name for name in names if read(name, str, "")]
    missing = [name for name in names if name not in given]
    if given and missing:
        raise ImproperlyConfigured(f"{given[0]} also needs {' and '.join(missing)}")


def database(text: str) -> dict[str, Any]:
    example = "postgres://user:password@host/name"
    _split(text, ("postgres", "postgresql", "sqlite"), example)
    config: dict[str, Any] = environ.Env.db_url_config(text)
    if config.get("NAME", "") in ("", ":memory:"):
        raise ValueError(f"must name a database, as in {example}")
    return config


def redis_url(text: str) -> str:
    example = "redis://host:6379/0"
    url = _split(text, ("redis", "rediss"), example)
    if not url.hostname or not (url.path.strip("/") or "0").isdecimal():
        raise ValueError(f"must look like {example}")
    return text


def smtp(text: str) -> dict[str, Any]:
    example = "smtp+tls://user:password@host:587"
    if not _split(text, ("smtp", "smtp+tls", "smtp+ssl"), example).hostname:
        raise ValueError(f"must look like {example}")
    return dict(environ.Env.email_url_config(text))


def sender(text: str) -> str:
    if "@" not in parseaddr(text)[1] or not text.isprintable():
        raise ValueError("must be an email address")
    return text


def address(text: str) -> str:
    try:
        EmailValidator(message="")(text)
    except ValidationError:
        raise ValueError("must be an email address, such as help@brisca.example") from None
    return text


def _split(text: str, schemes: tuple[str, ...], example: str) -> SplitResult:
    with suppress(ValueError):
        url = urlsplit(text)
        if url.scheme in schemes and url.port != 0:  # Reading the port checks it.
            return url
    raise ValueError(f"must look like {example}")


def prepare_folder(path: Path) -> Path:
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        message = f"BRISCA_DATA_DIR: cannot write to {path}: {error.strerror}"
        raise ImproperlyConfigured(message) from None
    return path


def sealing_keys(key_file: Path, secret_file: Path) -> list[str]:
    """Keys that no backup holds. The first seals, and any opens, so that a host can add one.

    Machines that share a given secret need nothing more, unless it began as the generated one.
    """
    key, given = (read(name, secret, "") for name in ("BRISCA_SEALING_KEY", "BRISCA_SECRET_KEY"))
    generated = generated_secret(key_file) if key_file.exists() or not (key or given) else ""
    keys = [key, generated, given] if holds(secret_file, given) else [key, given, generated]
    return [each for each in keys if each]


def holds(path: Path, text: str) -> bool:
    return path.exists() and path.read_text().strip() == text


def generated_secret(path: Path) -> str:
    """The secret kept in this file. Of processes that start together, the first to link wins."""
    try:
        if not path.exists():
            with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
                draft.write(secrets.token_urlsafe(SHORTEST_SECRET))
                draft.flush()
                os.fsync(draft.fileno())
                with suppress(FileExistsError):
                    os.link(draft.name, path)
        return secret(path.read_text().strip())
    except OSError as error:
        raise ImproperlyConfigured(f"cannot keep the secret in {path}: {error.strerror}") from None
    except ValueError:
        raise ImproperlyConfigured(f"{path} is damaged: restore it, or delete it") from None
