"""Short names for long contents."""

import hashlib
import json


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def fingerprint_of(value: object) -> str:
    """The fingerprint of plain values, such as a list of words."""
    return fingerprint(json.dumps(value).encode())
