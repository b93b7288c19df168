"""results.json on disk."""

import msgspec

from conformance.model.results import Results


def encode(results: Results) -> bytes:
    """One scenario or claim a line, so that git shows what changed."""
    fields = []
    for name, value in msgspec.structs.asdict(results).items():
        if isinstance(value, tuple) and value:
            encoded = b"[\n%s\n]" % b",\n".join(map(msgspec.json.encode, value))
        else:
            encoded = msgspec.json.encode(value)
        fields.append(b'"%s": %s' % (name.encode(), encoded))
    return b"{\n%s\n}\n" % b",\n".join(fields)
