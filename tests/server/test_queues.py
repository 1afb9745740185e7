import threading

import anyio
import httpx2 as httpx
import pytest
from fastapi import HTTPException, Request

from anadrome.server.app import create_app
from anadrome.server.queues import LONGEST_QUEUE, WorkQueue


def test_no_work_is_done_for_a_client_that_has_left():
    async def leave():
        return {"type": "http.disconnect"}

    async def search():
        await WorkQueue().run(lambda: done.append(True), Request({"type": "http"}, leave))

    done = []
    with pytest.raises(HTTPException, match="left before"):
        anyio.run(search)
    assert not done


@pytest.mark.parametrize("path", ["words/seta", "search?anagram=tea", "boggle/solve?board=N3E0"])
def test_a_look_up_is_answered_while_searches_fill_their_threads(path):
    app, finish = create_app(), threading.Event()

    async def ask():
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")
        async with anyio.create_task_group() as group:
            for _ in range(LONGEST_QUEUE):
                group.start_soon(app.state.searches.run, finish.wait)
            await anyio.wait_all_tasks_blocked()
            try:
                with anyio.fail_after(120):
                    return await client.get(f"/api/{path}")
            finally:
                finish.set()

    assert anyio.run(ask).status_code == 200


def test_a_full_queue_refuses_while_the_event_loop_goes_on():
    release, outcomes = threading.Event(), []

    async def search(searches):
        try:
            outcomes.append(await searches.run(release.wait))
        except HTTPException as refusal:
            outcomes.append(refusal.status_code)
            release.set()

    async def crowd():
        searches = WorkQueue()
        async with anyio.create_task_group() as group:
            for _ in range(500):
                group.start_soon(search, searches)
        await search(searches)

    anyio.run(crowd)
    assert set(outcomes) == {True, 429}
    assert outcomes.count(True) > LONGEST_QUEUE
    assert outcomes[-1] is True
