"""Getting an archive from the package indexes that pip is set up with.

We read pip's settings ourselves, because an environment that uv made has no pip to ask.
"""

# ruff: noqa: PTH111 (unlike `Path.expanduser`, this one works for a user with no home)

import configparser
import os
import re
import shutil
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import platformdirs
import pypi_simple
from pypi_simple import ProjectPage

from anadrome.lexicon import download
from anadrome.lexicon.download import DownloadError


def save_archive(project: str, archive: str, path: Path, title: str) -> None:
    """Copies one of a project's archives to `path`. Raises `DownloadError`."""
    pip = _pip_settings()
    if pip.get("no-index", "no").lower() not in ("n", "no", "f", "false", "off", "0"):
        raise DownloadError("pip is set to use no package index (no-index)")
    # The archive's hash is pinned, so any index will do. The extra ones go first, as the main one
    # may be the public index.
    main = pip.get("index-url", pypi_simple.PYPI_SIMPLE_ENDPOINT)
    certificates = os.path.expanduser(pip.get("cert", "")) or True
    causes = []
    for index in [*pip.get("extra-index-url", "").split(), main]:
        try:
            return _save_from(index, project, archive, path, title, certificates)
        except (
            DownloadError,
            OSError,
            ValueError,
            pypi_simple.UnsupportedRepoVersionError,
        ) as error:
            causes.append(f"{str(error).rstrip('.')} (the index is {re.sub('//.*@', '//', index)})")
    raise DownloadError("; ".join(causes))


def _save_from(
    index: str, project: str, archive: str, path: Path, title: str, certificates: str | bool
) -> None:
    home = urlsplit(index if "://" in index else Path(index).expanduser().resolve().as_uri())
    if home.scheme == "file":  # as for pip, each project has a folder with an index.html
        file = Path(url2pathname(home.path), project, "index.html")
        html = file.read_bytes() if file.exists() else ""  # for no bytes, the parser would warn
        page = ProjectPage.from_html(project, html, file.as_uri())
    elif download.is_url(index):
        with download.answer_of(f"{index.rstrip('/')}/{project}/", certificates) as response:
            page = ProjectPage.from_response(response, project)
    else:
        raise DownloadError("the package index is not an http, https or file address")
    link = next((urlsplit(each.url) for each in page.packages if each.filename == archive), None)
    if link is None:
        raise DownloadError(f"the package index has no {archive}")
    if link.scheme == home.scheme == "file":
        shutil.copyfile(url2pathname(link.path), path)
        return
    if (link.scheme, link.netloc) == (home.scheme, home.netloc.rpartition("@")[2]):
        link = link._replace(netloc=home.netloc)  # the index's password goes to no other host
    download.save(link.geturl(), path, title, certificates)


def _pip_settings() -> dict[str, str]:
    """What `pip install` is set to: `[global]`, then `[install]`, then the `PIP_` variables."""
    files = configparser.RawConfigParser()
    files.optionxform = _setting_name  # type: ignore[method-assign, assignment]
    try:
        files.read(_pip_files())
    except (configparser.Error, UnicodeError) as error:
        # The error is not quoted, as it may show a line that holds a password.
        raise DownloadError("pip's configuration is damaged; see `pip config debug`") from error
    settings = [
        pair for name in ("global", "install") if name in files for pair in files.items(name)
    ]
    settings += [(_setting_name(k[4:]), v) for k, v in os.environ.items() if k.startswith("PIP_")]
    return {name: value for name, value in settings if value}


def _setting_name(written: str) -> str:
    return written.lower().replace("_", "-").removeprefix("--")


def _pip_files() -> list[Path]:
    """The files in pip's manual, under "Configuration". A later one overrides an earlier one."""
    named = os.environ.get("PIP_CONFIG_FILE", "")
    if named == os.devnull:
        return []
    system = platformdirs.site_config_dir("pip", False, multipath=True).split(os.pathsep)
    user = platformdirs.user_config_dir("pip", False, roaming=True)
    if os.name == "nt":
        name, older = "pip.ini", ["~/pip"]
    else:
        name, system = "pip.conf", [*system, "/etc"]
        older = ["~/.pip", "~/.config/pip"] if sys.platform == "darwin" else ["~/.pip"]
    folders = [*system, *([] if Path(named).is_file() else [*older, user]), sys.prefix]
    return [*(Path(os.path.expanduser(folder), name) for folder in folders), Path(named)]
