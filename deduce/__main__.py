"""The `deduce` command."""

import gc
import sys


def start() -> int:
    # What is imported lives to the end, so the collector need never look at it.
    gc.disable()
    try:
        from deduce.cli.main import main
    except KeyboardInterrupt:
        return 130
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
    status = main()
    gc.freeze()
    return status


if __name__ == "__main__":
    sys.exit(start())
