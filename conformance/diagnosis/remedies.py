"""How to mend each fault."""

from conformance.protocol import PROTOCOL_VERSION
from conformance.transports.faults import Fault

FOR_FAULT = {
    Fault.EXITED: "Run the adapter by hand to see why it ends. It must answer in a loop until stdin closes.",
    Fault.SILENT: "Read one line, write one reply and flush. If the engine is only slow, raise --timeout.",
    Fault.UNTERMINATED: "End each reply with a newline, and flush.",
    Fault.STRAY_OUTPUT: (
        "Write only replies to stdout, as JSON on one line. Send logs, banners and build output to stderr."
    ),
    Fault.LIMIT: "Send only the protocol's fields, not the engine's own objects.",
    Fault.ENVELOPE: (
        'Answer each request once, with {"jsonrpc": "2.0", "id": its id, "result": ...}. Send logs to stderr.'
    ),
    Fault.SHAPE: "Mend the field at that path. docs/protocol-types.md lists every field and name.",
    Fault.CRASH: "Mend the crash. For what the engine cannot do, declare less or answer error code 1.",
    Fault.HTTP: "Check that the server is up at that very URL, takes POST, and gets the --header it needs.",
}
HELLO = "Answer `hello` with the protocol version, the engine's name and version, and its capabilities."
FLUSH = "Flush stdout after each reply, and answer each line as it comes, without waiting for the next."
VERSION = (
    f'Answer `hello` with "protocol": {PROTOCOL_VERSION}, or use a release of the suite that speaks yours.'
)
NAMES = "Declare only the names in docs/protocol-types.md, spelt exactly."
TOO_FEW = "Declare in `hello` every mode, faction, phase, action and part that the engine has."
READ_BACK = (
    "Copy the whole position into the engine, and build the state from the engine. "
    "Report each declared part, empty if need be, and declare none that the engine lacks."
)
BEGIN = "Let `stage` stop just before the phase, and have `begin` open it and be accepted."
REPLY = "Give each reply the whole state, and one entry in `reactions` for each reaction that was sent."
CLEAN_STATE = (
    "Build a new game in every `stage`. Look for globals, caches and shared defaults that outlive one."
)
