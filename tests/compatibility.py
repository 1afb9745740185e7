"""Whether a program written against one list of the public API still works with another."""

import re
from inspect import Parameter, signature


def parse(line):
    """A line's subject, like `anadrome lexicon add`, and the rest: a signature, or some words."""
    subject = re.match(r"(json|needs) [^:]+|anadrome( [a-z]+)+|[A-Za-z]+ \S+|[\w.]+", line)[0]
    return subject, line.removeprefix(subject).lstrip(": ")


def broken(released, current):
    """The subjects of the released lines that no longer hold."""
    old, new = dict(map(parse, released)), dict(map(parse, current))

    def holds(subject, was):
        if subject not in new:
            return False
        needed = f"needs {subject}"
        if not set(new.get(needed, "").split()) <= set(old.get(needed, "").split()):
            return False
        if was.startswith("("):
            return new[subject].startswith("(") and takes_the_same_calls(was, new[subject])
        words, arguments = new[subject].split(), [*filter(str.isupper, was.split())]
        return set(was.split()) <= set(words) and words[: len(arguments)] == arguments

    return [name for name, was in old.items() if not (name.startswith("needs") or holds(name, was))]


def takes_the_same_calls(was, now):
    old, new = (
        signature(eval(f"lambda {each[1:-1].replace('=', '=0')}: 0")) for each in (was, now)
    )
    for place, one in enumerate(old.parameters.values()):
        other = new.parameters.get(one.name)
        if other is None or other.kind not in (one.kind, Parameter.POSITIONAL_OR_KEYWORD):
            return False
        if one.kind < Parameter.KEYWORD_ONLY and list(new.parameters).index(one.name) != place:
            return False
    return required(new) <= required(old)


def required(parameters):
    starred = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    each = parameters.parameters.values()
    return {one.name for one in each if one.default is one.empty and one.kind not in starred}
