"""Offensive senses: they are labelled and come last, and a slur's target goes unnamed."""

import re

SLUR = "(offensive) a slur"
VULGAR = "(vulgar) "

_SLUR = re.compile(
    r"\b(offensive|derogatory|disparaging|pejorative|contemptuous) (terms?|names?|references?)\b"
    r"|\b(ethnic slur|term of disparagement)\b|^\(?(offensive|derogatory|disparaging)[ a-z]*\)"
)
_VULGAR = re.compile(r"^(an? )?(obscene|vulgar|coarse) (slang|terms?|words?) for |^\(vulgar\) ")
_DATED = re.compile(
    r"\b(negr(o|oes|ess)|niggers?|mulatto\w*|hottentots?|kaffirs?|savages|uncivilized|squaws?"
    r"|half-(breed|caste)s?|coolies?|chinam[ae]n|(low|inferior|degraded) (race|tribe)s?"
    r"|a jew|gyps(y|ies)|papists?|popish|romish|mohammedan\w*|mahometan\w*|against nature)\b",
    re.IGNORECASE,
)


def with_label(text: str, *, slur: bool = False, vulgar: bool = False) -> str:
    """A sense as we show it. The flags are the source's own marks, which miss some."""
    if slur or _SLUR.search(text):
        return SLUR
    if vulgar or _VULGAR.match(text):
        return VULGAR + _VULGAR.sub("", text)
    return text


def is_offensive(text: str) -> bool:
    return text.startswith(("(offensive)", VULGAR))


def is_dated(text: str) -> bool:
    """Whether a sense from 1913 speaks of people in words that now give offence."""
    return _DATED.search(text) is not None
