"""Serves the adapter on stdio, for a copy of boardzorg that the user already has."""

import argparse
import sys
from pathlib import Path

STARTER = Path(__file__).resolve().parents[1] / "python"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 adapters/boardzorg", description=__doc__)
    parser.add_argument("engine", type=Path, help="the directory that holds boardzorg/session.py")
    parser.add_argument("commit", help="the engine's commit, which reports show as its version")
    arguments = parser.parse_args()
    if not (arguments.engine / "boardzorg" / "session.py").is_file():
        parser.error(f"there is no boardzorg/session.py in {arguments.engine}")

    sys.path[1:1] = [str(STARTER), str(arguments.engine)]
    import rpc  # isort: skip
    from methods import Adapter

    adapter = Adapter(arguments.commit)
    rpc.serve({"hello": adapter.hello, "stage": adapter.stage, "act": adapter.act})


if __name__ == "__main__":
    main()
