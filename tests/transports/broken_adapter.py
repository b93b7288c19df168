"""The Python starter adapter with one fault: `broken_adapter.py FAULT [FILE]`.

A fault takes the request and the right response, and returns what to send in its place.
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

replies = os.fdopen(os.dup(1), "wb")
sys.path.insert(0, str(Path(__file__).parents[2] / "adapters" / "python"))
from adapter import Adapter  # noqa: E402

adapter = Adapter()
FAULTS = {}


def fault(when):
    """`when` is a method, an action's kind, or "ship 7" for only the shipment of that many forces."""

    def register(function):
        FAULTS[function.__name__] = (when, function)

    return register


def occasions(request):
    action = request["params"].get("action", {})
    return request["method"], action.get("kind"), f"ship {action.get('forces', {}).get('ordinary')}"


def say(text):
    print(text, file=sys.stderr, flush=True)


def hang():
    time.sleep(120)
    os._exit(0)


@fault(None)
def sound(request, response):
    pass


@fault("act")
def accepts_everything(request, response):
    response["result"] = {"verdict": "accepted", "state": staged}


@fault("act")
def refuses_everything(request, response):
    response["result"] = {"verdict": "rejected", "reason": "No.", "state": staged}


@fault("ship")
def refuses_shipments(request, response):
    response["result"] = {"verdict": "rejected", "reason": "No.", "state": staged}


@fault("ship")
def pays_a_bystander(request, response):
    response["result"]["state"]["seats"][-1]["spice"] += 1


@fault("stage")
def ignores_the_board(request, response):
    for seat in request["params"]["state"]["seats"]:
        seat["reserves"]["ordinary"] += sum(stack["forces"]["ordinary"] for stack in seat["board"])
        seat["board"] = []
    response["result"] = adapter.stage(request["params"])


@fault("stage")
def omits_a_part(request, response):
    del response["result"]["clock"]


@fault("stage")
def keeps_the_board(request, response):
    for name, player in previous.players.items() if previous else ():
        adapter.game.players[name].armies |= player.armies
    response["result"] = adapter.state()


@fault("stage")
def remembers_shipments(request, response):
    for name, player in previous.players.items() if previous else ():
        adapter.game.players[name].has_shipped = player.has_shipped


@fault("act")
def invents_a_reaction(request, response):
    response["result"]["reactions"] = ["used"]


@fault("ship")
def crashes(request, response):
    del response["result"]
    response["error"] = {"code": -32603, "message": "Game Error: no such key", "data": "at engine.py:12"}


@fault("ship")
def cannot_ship(request, response):
    del response["result"]
    response["error"] = {"code": 1, "message": "No shipments yet."}


@fault("ship")
def exits_midway(request, response):
    say("out of water")
    os._exit(4)


@fault("ship 7")
def exits_on_seven(request, response):
    say("out of water")
    os._exit(4)


@fault("ship")
def is_killed(request, response):
    os.kill(os.getpid(), signal.SIGKILL)


@fault("ship")
def hangs(request, response):
    say("thinking")
    hang()


@fault("ship 7")
def hangs_on_seven_with_a_child(request, response):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"])
    Path(sys.argv[2]).write_text(f"{os.getpid()} {child.pid}\n")
    hang()


@fault("hello")
def never_reads(request, response):
    send(response)
    hang()


@fault("hello")
def never_flushes(request, response):
    replies.write(json.dumps(response).encode() + b"\n")
    return b""


@fault("hello")
def forgets_the_newline(request, response):
    return json.dumps(response).encode()


@fault("ship")
def logs_to_stdout(request, response):
    return b"DEBUG shipping now\n" + json.dumps(response).encode() + b"\n"


@fault("hello")
def logs_json(request, response):
    return b'{"level": "info"}\n'


@fault("act")
def floods_stderr(request, response):
    say("noise\n" * 200_000)


@fault("ship")
def floods_stderr_for_ever(request, response):
    while True:
        say("noise\n" * 1000)


@fault("ship")
def floods_blank_lines(request, response):
    while True:
        send(b"\n" * 100_000)


@fault("ship")
def answers_the_wrong_id(request, response):
    response["id"] += 100


@fault("ship")
def sends_invalid_json(request, response):
    return json.dumps(response).encode()[:-9] + b"\n"


@fault("ship")
def sends_invalid_utf8(request, response):
    response["result"]["reason"] = "@"
    return json.dumps(response).encode().replace(b"@", b"\xff") + b"\n"


@fault("ship")
def sends_huge_json(request, response):
    response["result"]["reason"] = "x" * 9_000_000


@fault("ship")
def sends_deep_json(request, response):
    return b'{"jsonrpc":"2.0","id":%d,"result":%s}\n' % (request["id"], b"[" * 100_000 + b"]" * 100_000)


@fault("ship")
def sends_a_wrong_type(request, response):
    response["result"]["state"]["seats"][0]["spice"] = "10"


@fault("ship")
def sends_no_result(request, response):
    del response["result"]


@fault("hello")
def writes_as_on_windows(request, response):
    return b"\xef\xbb\xbf" + json.dumps(response).encode() + b"\r\n\r\n"


@fault("hello")
def speaks_version_two(request, response):
    response["result"]["protocol"] = 2


@fault("hello")
def misspells_an_action(request, response):
    response["result"]["capabilities"]["actions"].append("crossship")


@fault("hello")
def declares_no_mode(request, response):
    response["result"]["capabilities"]["modes"] = []


def send(message):
    if message:
        replies.write(message if isinstance(message, bytes) else json.dumps(message).encode() + b"\n")
        replies.flush()


if sys.argv[1] == "exits_at_once":
    sys.exit("no licence file")
when, spoil = FAULTS[sys.argv[1]]
for line in sys.stdin:
    request = json.loads(line)
    previous = getattr(adapter, "game", None)
    result = getattr(adapter, request["method"])(request["params"])
    if request["method"] == "stage":
        staged = result
    response = {"jsonrpc": "2.0", "id": request["id"], "result": result}
    instead = spoil(request, response) if when and when in occasions(request) else None
    send(response if instead is None else instead)
replies.flush()
