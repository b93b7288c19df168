from conformance.transports.limits import MAX_DEPTH, MAX_MESSAGE_BYTES, TOO_DEEP, TOO_LARGE, excess


def test_the_limits_are_exact():
    assert excess(b"[" * MAX_DEPTH + b"]" * (MAX_DEPTH - 1) + b",[]]") is None
    assert excess(b"[" * (MAX_DEPTH + 1)) == TOO_DEEP
    assert excess(b" " * MAX_MESSAGE_BYTES) is None
    assert excess(b" " * (MAX_MESSAGE_BYTES + 1)) == TOO_LARGE


def test_brackets_in_strings_neither_add_depth_nor_hide_it():
    assert excess(b'["\\"' + b"[" * 1000 + b'"]') is None
    assert excess(b'["]]",' * 1000) == TOO_DEEP
