"""Offensive senses: we label them, put them last, and never say whom a slur is aimed at."""

import re

SLUR = "(offensive) a slur"
_DISPARAGING, _VULGAR = "(disparaging) ", "(vulgar) "

_DISPARAGES = re.compile(
    r"^(\([^)]*\) )?(an? )?(\w+ )?(offensive|derogatory|disparaging|pejorative|contemptuous) "
    r"(slang )?(terms?|names?|references?) (for|to) "
    r"|^\((offensive|derogatory|disparaging)[ a-z]*\) "
)
_GROUP = re.compile(r"\b([A-Z][a-z]+|slur|homosexual|lesbian|white|black|descent|ancestry)\b")
_IS_VULGAR = re.compile(r"^(an? )?(obscene|vulgar|coarse) (slang|terms?|words?) for |^\(vulgar\) ")
_DATED = re.compile(
    r"\b(negr(o|oes|ess)|niggers?|mulatto\w*|hottentots?|kaffirs?|savages|uncivilized|squaws?"
    r"|half-(breed|caste)s?|coolies?|chinam[ae]n|(low|inferior|degraded) (race|tribe)s?"
    r"|a jew|gyps(y|ies)|papists?|popish|romish|mohammedan\w*|mahometan\w*|against nature)\b",
    re.IGNORECASE,
)


def with_label(text: str, *, disparaging: bool = False, vulgar: bool = False) -> str:
    """Labels a sense if the source marks it as offensive, or if its wording shows that it is."""
    if disparaging or _DISPARAGES.match(text):
        return SLUR if _GROUP.search(text) else _DISPARAGING + _DISPARAGES.sub("", text)
    if vulgar or _IS_VULGAR.match(text):
        return _VULGAR + _IS_VULGAR.sub("", text)
    return text


def is_offensive(text: str) -> bool:
    return text.startswith(("(offensive)", _DISPARAGING, _VULGAR))


def is_dated(text: str) -> bool:
    """Whether a sense from 1913 speaks of people in words that now give offence."""
    return _DATED.search(text) is not None
