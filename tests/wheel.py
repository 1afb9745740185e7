"""Checks the wheel as a stranger meets it: `python -m tests.wheel [WHEEL|SDIST|URL]`.

With no argument it builds the source archive, and the wheel from that. The package goes into a new
environment, and runs outside the checkout with a new home and no Node on the path. All of that runs
twice: with the newest dependencies, and with the lowest that `pyproject.toml` allows.
"""

import json
import os
import re
import subprocess
import sys
import tomllib
import venv
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import httpx2 as httpx
from websockets.sync.client import connect

from tests.servers import serving

ROOT = Path(__file__).parent.parent

# A command, a key of its report, and the value. Each game runs a kernel, and reads shipped data.
REPORTS = [
    ("boggle solve perslatgsineters", "points", 3623),
    ("boggle simulate --boards 100", "boards", 100),
    ("wordle plan --opener tarse --exact --equal", "total", 7883),
    ("jotto hint glass:2 smile:5 --equal", "remaining", 3),
    ("hangman hint mon_ay", "letter", "D"),
    ("search --anagram tea", "words", ["ATE", "EAT", "ETA", "TAE", "TEA"]),
    ("define seta", "valid", True),
]


def build(folder):
    subprocess.run([sys.executable, "-m", "build", "--quiet", "-o", folder, ROOT], check=True)
    (wheel,) = folder.glob("*.whl")
    with ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    listing = subprocess.check_output(["git", "ls-files"], cwd=ROOT / "src", text=True)
    assert not set(listing.splitlines()) - packed
    return wheel


def lowest(*extras):
    """Pins for the lowest versions that our dependencies, and those of these extras, may have."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    needed = [project["dependencies"], *(project["optional-dependencies"][x] for x in extras)]
    bounds = (re.match(r"([\w-]+)>=([\d.]+)", each) for group in needed for each in group)
    return [f"{bound[1]}=={bound[2]}" for bound in bounds if bound]


def install(programs, *packages):
    pip = [programs / "python", "-m", "pip", "install", "--quiet", "--no-compile"]
    subprocess.run([*pip, *packages], check=True)


def check_commands(programs, env):
    def run(command):
        arguments = [programs / "anadrome", *command.split()]
        return subprocess.run(arguments, env=env, capture_output=True, text=True)

    for command, key, value in REPORTS:
        done = run(f"{command} --json")
        assert done.returncode == 0, done.stderr
        assert json.loads(done.stdout)[key] == value, done.stdout
        assert "Cannot download" not in done.stderr, done.stderr
    done = run("boggle simulate --plot scores.png")
    assert done.returncode == 1
    assert 'pip install ".[plot]"' in done.stderr


def check_app(programs, env):
    with serving(python=programs / "python", env=env) as address:
        script = re.search(r'src="\./(assets/[^"]+\.js)"', httpx.get(address).text)[1]
        for path in (script, "sw.js", "manifest.webmanifest"):
            httpx.get(f"{address}/{path}").raise_for_status()
        catalogue = httpx.get(f"{address}/data/1/catalogue.json", timeout=60).json()
        assert catalogue["lexicons"][0]["name"] == "enable"
        httpx.get(f"{address}/openapi.json").raise_for_status()
        assert httpx.get(f"{address}/api/words/seta", timeout=60).json()["valid"]
        hint = httpx.post(f"{address}/api/jotto/hint", json={"count": 1}, timeout=60)
        assert len(hint.json()["guesses"]) == 1
        with connect(f"ws{address.removeprefix('http')}/ws") as game:
            game.send(json.dumps({"action": "create_game", "game_type": "local"}))
            assert json.loads(game.recv(60))["message"] == "update"


def check_extras(programs, env):
    for command in ["boggle simulate --boards 99 --plot a.png", "boggle deck a.apkg --cards 9"]:
        subprocess.run(
            [programs / "anadrome", *command.split(), "--json"],
            env=env,
            check=True,
            stdout=subprocess.DEVNULL,
        )
    subprocess.run([programs / "python", "-c", "import anadrome.runtime.cluster"], check=True)


def files_of(folder):
    return {path: path.stat().st_mtime for path in folder.rglob("*.*") if path.suffix != ".pyc"}


def check(package, scratch, *, is_lowest):
    venv.create(scratch / "env", with_pip=True)
    programs = scratch / "env" / ("Scripts" if os.name == "nt" else "bin")
    install(programs, package, *(lowest() if is_lowest else []))
    installed = files_of(scratch / "env")
    env = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    env |= {"PATH": str(programs), "ANADROME_HOME": str(scratch / "home")}
    with chdir(scratch):
        check_commands(programs, env)
        check_app(programs, env)
        assert files_of(scratch / "env") == installed, "The package wrote into its own folder."
        if is_lowest:  # the other tests have the extras' newest versions
            install(programs, *lowest("anki", "cluster", "plot"))
            check_extras(programs, env)
    versions = "lowest" if is_lowest else "newest"
    print(f"With the {versions} dependencies, {Path(package).name} runs the app and each game.")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        package = sys.argv[1] if sys.argv[1:] else build(Path(folder, "dist"))
        with ProcessPoolExecutor(2) as pool:
            runs = [
                pool.submit(check, package, Path(folder, name), is_lowest=name == "lowest")
                for name in ("newest", "lowest")
            ]
        for run in runs:
            run.result()
