import anyio
import pytest
from fastapi import HTTPException, Request

from anadrome.server.searches import Searches


def test_no_work_is_done_for_a_client_that_has_left():
    async def leave():
        return {"type": "http.disconnect"}

    async def search():
        await Searches().run(lambda: done.append(True), Request({"type": "http"}, leave))

    done = []
    with pytest.raises(HTTPException, match="left before"):
        anyio.run(search)
    assert not done
