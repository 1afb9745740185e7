import pytest

from anadrome.lexicon.reader import read_list
from anadrome.lexicon.reader.entries import Options


@pytest.fixture
def read(tmp_path):
    """Reads text or bytes as a word list in a file of the given name."""

    def read(content, name="list.txt", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_list(path, Options(**options))

    return read
