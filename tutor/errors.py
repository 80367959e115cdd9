"""The one error that users are meant to see."""

from collections.abc import Iterable


class InputError(Exception):
    """Bad input. The message is one line of plain text that names the cause and the fix."""


class PlacedError(InputError):
    """One that already names its file and line, and so passes up through callers unchanged."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The fix for an unknown name: its nearest match, or else the choices."""
    from difflib import get_close_matches

    choices = {name.casefold(): name for name in known}
    if close := get_close_matches(word.casefold()[:100], choices, n=1):
        return f"did you mean '{choices[close[0]]}'?"
    names = list(choices.values())
    if not names:
        return "there are none to choose from"
    return "choose from " + ", ".join(names[:12]) + (", ..." if len(names) > 12 else "")
