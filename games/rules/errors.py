import reprlib


class RulesError(ValueError):
    """Something the rule book refuses."""


class MalformedError(RulesError):
    """Input that is no card, move, deck or game at all."""


class IllegalMoveError(RulesError):
    """A real move that may not be made in this position."""


def quoted(value: object) -> str:
    """A stranger's value, short and printable enough for one line of an error."""
    return reprlib.repr(value)
