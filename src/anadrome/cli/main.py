"""The `anadrome` command: finds the one sub-command asked for, and turns errors into messages."""

import errno
import gc
import io
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout, suppress
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, NoReturn, TextIO

import typer
from typer.core import TyperGroup, TyperOption

from anadrome import AnadromeError, InputError, __version__
from anadrome.cli.feedback import report_error, show_feedback
from anadrome.cli.rewording import reword
from anadrome.runtime.errors import as_text, excerpt
from anadrome.runtime.folders import is_our_file
from anadrome.runtime.threads import thread_count

# Only the command that runs is imported, which keeps `--help` quick.
COMMANDS = {
    "serve": ("serve:serve", "Serve the app, the API and the Hangman socket."),
    "site": ("site:site", "Write the offline app as static files."),
    "define": ("words:define", "Show a word's senses, anagrams, hooks and grade."),
    "search": ("words:search", "Find words by pattern, anagram or letters."),
    "lexicon": ("lexicon:app", "List, install and remove word lists."),
    "boggle": ("boggle:app", "Roll, solve, score and study Boggle boards."),
    "wordle": ("guessing:wordle_app", "Play, solve and review Wordle."),
    "jotto": ("guessing:jotto_app", "Play, solve and review Jotto."),
    "hangman": ("hangman:app", "Play, solve and crack Hangman."),
}


def run() -> NoReturn:
    """The console script."""
    _tune_process()
    _repair_streams()
    try:
        status = main(sys.argv[1:])
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        report_error(
            f"A fault in Anadrome: {excerpt(repr(error), 200)}\n"
            "Please report it. PYTHONDEVMODE=1 shows the traceback."
        )
        status = 1
    if status:
        # A kernel may still be running on a thread, and a normal exit would wait for it.
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(status)
    gc.freeze()  # otherwise the collector visits every word once more as Python exits
    sys.exit()


def _tune_process() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its pool is slow to start, and unused
    gc.set_threshold(50_000)  # imports and word lists make many objects, and no garbage


def _repair_streams() -> None:
    for name, mode in [("stdin", "r"), ("stdout", "w"), ("stderr", "w")]:
        stream = getattr(sys, name)
        if stream is None:  # closed by the shell, or a Windows program with no console
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old terminal may lack an accent


class _TextOnly:
    """Stands in for `sys.stdout`, so that no `print` can send the terminal a control code."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        return self.stream.write(as_text(text))

    def writelines(self, lines: Iterable[str]) -> None:
        self.stream.writelines(map(as_text, lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def main(arguments: Sequence[str]) -> int:
    """Runs a command line, and returns its exit status: 2 for bad input, 1 for other failures."""

    def advise(message: str) -> str:
        return reword(message, command_for(arguments), arguments)

    show_feedback(advise)
    try:
        with redirect_stdout(_TextOnly(sys.stdout)):
            status = command_for(arguments)(arguments, prog_name="anadrome", standalone_mode=False)
        sys.stdout.flush()
    except (KeyboardInterrupt, typer.Abort):
        return 130
    except BrokenPipeError:
        return 1
    except typer.TyperException as error:
        _report_usage(error)
        return error.exit_code
    except AnadromeError as error:
        report_error(advise(str(error)))
        return 2 if isinstance(error, InputError) else 1
    except OSError as error:
        report_error(_describe(error))
        return 1
    except MemoryError:
        report_error("Out of memory. Try a smaller word list, or fewer --jobs.")
        return 1
    return status if isinstance(status, int) else 0


def _describe(error: OSError) -> str:
    cause = ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return f"{cause}. Free some space, and run this again."
    if error.errno in (errno.EACCES, errno.EROFS) and is_our_file(error.filename):
        return f"{cause}. Set ANADROME_HOME to a folder that you can write to."
    return f"{cause}."


def _report_usage(error: typer.TyperException) -> None:
    message = error.format_message()
    if message.startswith("Usage:"):  # a group with no command: this is its help
        print(message)
    else:
        command = getattr(getattr(error, "ctx", None), "command_path", "anadrome")
        report_error(f"{message}\nSee: {command} --help")


def command_for(arguments: Sequence[str]) -> Any:
    """The root command, in which only the sub-command that these arguments name is real."""
    app = typer.Typer(
        context_settings={"help_option_names": ["-h", "--help"]},
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback(invoke_without_command=True)(_root)
    completing = "_ANADROME_COMPLETE" in os.environ
    for name, (target, summary) in COMMANDS.items():
        if not (completing or name in arguments[:1]):
            app.command(name, help=summary)(lambda: None)
            continue
        module, attribute = target.split(":")
        command = getattr(import_module(f"anadrome.cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, help=summary)
        else:
            app.command(name)(command)
    return _accepting_jobs(typer.main.get_command(app))


def _accepting_jobs(command: Any) -> Any:
    """Lets a script give `--jobs` to every command, even to one that needs only one core."""
    if isinstance(command, TyperGroup):
        for each in command.commands.values():
            _accepting_jobs(each)
    elif not any("--jobs" in each.opts for each in command.params):
        unused = TyperOption(param_decls=["--jobs"], type=int, hidden=True, expose_value=False)
        unused.callback = lambda context, option, jobs: thread_count(jobs)  # refuses 0
        command.params.append(unused)
    return command


def _root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Play, train for and solve Boggle, Wordle, Jotto and Hangman.

    With no command, serves the app and opens it in the browser.
    """
    if version:
        print(f"anadrome {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from anadrome.cli.serve import play

        play()
