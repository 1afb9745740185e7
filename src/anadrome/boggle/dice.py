"""The three English dice sets."""

from enum import StrEnum
from math import isqrt

from anadrome.runtime.errors import MalformedError, excerpt

# The order matters: a game ID's board depends on it.
_FACES = {
    "new": """AAEEGN ELRTTY AOOTTW ABBJOO EHRTVW CIMOTU DISTTY EIOSST
              DELRVY ACHOPS HIMNQU EEINSU EEGHNW AFFKPS HLNNRZ DEILRX""",
    "old": """AACIOT AHMORS EGKLUY ABILTY ACDEMP EGINTV GILRUW ELPSTU
              DENOSW ACELRS ABJMOQ EEFHIY EHINPS DKNOTU ADENVZ BIFORX""",
    "big": """AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ
              CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT
              EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU""",
}


class Dice(StrEnum):
    """A set of dice: New and Old fill a 4x4 board, and Big a 5x5 one."""

    NEW = "new"
    OLD = "old"
    BIG = "big"

    @property
    def faces(self) -> tuple[str, ...]:
        """The six faces of each die, with Q for Qu."""
        return tuple(_FACES[self].split())

    @property
    def side(self) -> int:
        """The number of tiles along each side of the board."""
        return isqrt(len(self.faces))

    @classmethod
    def _missing_(cls, value: object) -> "Dice":
        if str(value).lower() in _FACES:
            return cls(str(value).lower())
        raise MalformedError(f"{excerpt(str(value))} is not a dice set. Use new, old or big.")
