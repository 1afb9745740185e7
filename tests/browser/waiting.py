import time

import httpx2 as httpx


def wait_until_prepared(address, seconds=240):
    """Waits until a server has packed its values and definitions, which it does once."""
    deadline = time.monotonic() + seconds
    while httpx.get(f"{address}/data/1/catalogue.json", timeout=60).json()["preparing"]:
        assert time.monotonic() < deadline, "The server is still preparing its data."
        time.sleep(0.2)
