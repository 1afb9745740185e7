"""Getting an archive from the Python package index that the user's pip would use."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pypi_simple

from anadrome.lexicon import download
from anadrome.lexicon.download import DownloadError


def save_archive(project: str, archive: str, path: Path, title: str) -> None:
    """Copies one of a project's archives to `path`. Raises `DownloadError`."""
    index = index_url()
    if not index.lower().startswith(("http://", "https://", "file://")):
        raise DownloadError("the package index is not an http, https or file address")
    try:
        _save_archive(index, project, archive, path, title)
    except (DownloadError, ValueError, pypi_simple.UnsupportedRepoVersionError) as error:
        shown = re.sub(r"//.*@", "//", index)
        raise DownloadError(f"{str(error).rstrip('.')} (the index is {shown})") from error


def _save_archive(index: str, project: str, archive: str, path: Path, title: str) -> None:
    try:
        links = {each.filename: each.url for each in _packages(index, project)}
    except (pypi_simple.NoSuchProjectError, FileNotFoundError):
        links = {}
    if archive not in links:
        raise DownloadError(f"the package index has no {archive}")
    link, home = urlsplit(links[archive]), urlsplit(index)
    if link.scheme == home.scheme == "file":
        shutil.copyfile(url2pathname(link.path), path)
        return
    if (link.scheme, link.netloc) == (home.scheme, home.netloc.rpartition("@")[2]):
        link = link._replace(netloc=home.netloc)  # the index's password goes to no other host
    download.save(link.geturl(), path, title)


def index_url() -> str:
    """The index in `PIP_INDEX_URL`, or else in pip's configuration, or else the public one."""
    index = os.environ.get("PIP_INDEX_URL") or _configured() or pypi_simple.PYPI_SIMPLE_ENDPOINT
    return index if "://" in index else Path(index).expanduser().resolve().as_uri()


def _configured() -> str | None:
    """Asks pip, which knows where its files are. An environment without pip has no setting."""
    with suppress(OSError, subprocess.SubprocessError):
        command = [sys.executable, "-P", "-m", "pip", "config", "list"]
        listing = subprocess.run(command, capture_output=True, text=True, timeout=30).stdout
        settings = dict(re.findall(r"^(\w+)\.index-url='(.+)'$", listing, re.MULTILINE))
        return settings.get("install") or settings.get("global")
    return None


def _packages(index: str, project: str) -> list[pypi_simple.DistributionPackage]:
    if index.startswith("file:"):  # as for pip, each project has a folder with an index.html
        page = Path(url2pathname(urlsplit(index).path), project, "index.html")
        return pypi_simple.ProjectPage.from_html(project, page.read_bytes(), page.as_uri()).packages
    with download.naming_the_cause(), pypi_simple.PyPISimple(index) as client:
        return client.get_project_page(project, download.LONGEST_SILENCE).packages
