"""The first `anadrome serve` once the downloads are done, and the size of its pack."""

import os
import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2 as httpx

from anadrome.lexicon import sources
from anadrome.runtime.folders import cache_folder
from benchmarks.harness import checksum, report
from tests.browser.waiting import wait_until_prepared
from tests.servers import serving


def start(home, label, target=""):
    began = time.perf_counter()
    with serving(env={**os.environ, "ANADROME_HOME": home}) as address:
        httpx.get(address)
        report(f"{label}: serving a board", f"{time.perf_counter() - began:.1f} s")
        wait_until_prepared(address)
        report(f"{label}: all prepared", f"{time.perf_counter() - began:.1f} s", target)
        return httpx.get(f"{address}/data/1/catalogue.json").json()["lexicons"][0]


def main():
    with TemporaryDirectory() as home:
        cache = Path(home) / "cache"
        for folder in map(sources.fetch, (sources.WORDNET, sources.WEBSTER)):
            shutil.copytree(folder, cache / folder.relative_to(cache_folder()))
        enable = start(home, "first run", "30 s")
        start(home, "later runs")
        for part in ("graph", "values", "definitions"):
            size = sum((cache / "pack" / "1" / name).stat().st_size for name in enable[part])
            report(f"ENABLE's {part}", f"{size / 1000:,.0f} KB")
    checksum(enable)


if __name__ == "__main__":
    main()
