from anadrome.cli.main import run

run()
