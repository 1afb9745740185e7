"""Checks the wheel as a stranger meets it: `python -m tests.wheel [WHEEL|SDIST|URL]`.

With no argument it builds the source archive, and the wheel from that. The package goes into a new
environment, and runs outside the checkout with a new home and no Node on the path.
"""

import json
import os
import re
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import httpx2 as httpx

from tests.servers import serving

ROOT = Path(__file__).parent.parent

# A command, a key of its report, and the value. Each game runs a kernel, and reads shipped data.
REPORTS = [
    ("boggle solve perslatgsineters", "points", 3623),
    ("boggle simulate --boards 100", "boards", 100),
    ("wordle plan --opener tarse --exact", "total", 7883),
    ("jotto hint glass:2 smile:5", "remaining", 3),
    ("hangman hint _an__an --missed esu", "letter", "G"),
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


def install(package, folder):
    """Returns the environment's folder of programs."""
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([programs / "python", "-m", "pip", "install", "--quiet", package], check=True)
    return programs


def check_commands(programs, env):
    def run(command):
        arguments = [programs / "anadrome", *command.split()]
        return subprocess.run(arguments, env=env, capture_output=True, text=True)

    for command, key, value in REPORTS:
        done = run(f"{command} --json")
        assert done.returncode == 0, done.stderr
        assert json.loads(done.stdout)[key] == value, done.stdout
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


def files_of(folder):
    return {path: path.stat().st_mtime for path in folder.rglob("*.*") if path.suffix != ".pyc"}


def main(scratch):
    package = sys.argv[1] if sys.argv[1:] else build(scratch / "dist")
    programs = install(package, scratch / "env")
    installed = files_of(scratch / "env")
    env = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    env |= {"PATH": str(programs), "ANADROME_HOME": str(scratch / "home")}
    os.chdir(scratch)
    check_commands(programs, env)
    check_app(programs, env)
    assert files_of(scratch / "env") == installed, "The package wrote into its own folder."
    os.chdir(ROOT)
    print(f"{Path(package).name} installs, and runs the app and each game.")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
