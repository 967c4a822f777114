"""Compiles locale/ with Babel, since most machines have no gettext."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LOCALE = Path(__file__).resolve().parent.parent / "locale"


def compile_stale() -> None:
    for source in LOCALE.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime <= source.stat().st_mtime:
            draft = source.with_suffix(".draft.mo")
            with source.open("rb") as po, draft.open("wb") as mo:
                write_mo(mo, read_po(po, abort_invalid=True))
            draft.replace(compiled)


if __name__ == "__main__":
    compile_stale()
