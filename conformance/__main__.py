"""The command as a process of its own, which starts and ends as quickly as it can."""

import atexit
import gc


def start() -> None:
    spare_the_collector()
    from conformance.bundle import bundled

    with bundled():
        from conformance.commands import main

        main()


def spare_the_collector() -> None:
    """The modules and the suite are many small objects that all live to the end.

    The collector would visit them again and again, and once more as the interpreter ends.
    """
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


if __name__ == "__main__":
    start()
