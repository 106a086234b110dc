"""The `deduce` command."""

import gc
import sys


def start() -> int:
    # Importing makes no garbage, so collecting would only slow the start.
    gc.disable()
    try:
        from deduce.cli.main import main
        from deduce.engine.garbage import settle_collector
    except KeyboardInterrupt:
        return 130
    settle_collector()
    gc.enable()
    status = main()
    gc.freeze()
    return status


if __name__ == "__main__":
    sys.exit(start())
