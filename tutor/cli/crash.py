"""An unexpected error: one line for the user, and the details in a file."""

import sys
import traceback
from contextlib import suppress

from tutor.cli.terminal import warn
from tutor.progress.folder import home_folder, make_private, write_atomically


def report(error: Exception) -> None:
    details, where = "".join(traceback.format_exception(error)), "No log could be written"
    with suppress(OSError):
        make_private(home_folder())
        log = home_folder() / "crash.log"
        write_atomically(log, f"Python {sys.version}\n{details}".encode(errors="replace"))
        where = f"The details are in {log}"
    warn(f"something went wrong ({type(error).__name__}: {str(error)[:120]}). {where}.")
