"""The entry point: run one command, and turn whatever goes wrong into a line and a status."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from tutor.cli.arguments import parse_arguments
from tutor.errors import InputError


def main(argv: Sequence[str] | None = None) -> int:
    # Our matrices are thin: BLAS threads only slow them down, and cost time to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports make many objects and no garbage. At the usual 700, collecting is a fifth of a start.
    gc.set_threshold(100_000, 50, 100)
    # Users' text may hold anything; a stray byte should cost a character, not the sitting.
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        args = parse_arguments(sys.argv[1:] if argv is None else argv)
        module, _, name = args.run.partition(":")
        status: int | None = getattr(import_module(f"tutor.cli.{module}"), name)(args)
        sys.stdout.flush()
    except InputError as error:
        from tutor.cli.terminal import warn

        warn(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python would try the dead pipe once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except Exception as error:
        from tutor.cli.crash import report

        report(error)
        return 1
    return status or 0
