"""Runs another program on a maze, with no shell, and with limits on its time and its output."""

import contextlib
import os
import signal
import subprocess
import threading
from io import BufferedReader
from time import monotonic
from typing import NamedTuple, cast


class Ran(NamedTuple):
    output: bytes
    errors: bytes
    status: int
    overran: str  # "time-out", "too much output" or ""
    ms: float

    def failure(self, answered: bool) -> str:
        """What went wrong, if anything. Status 1 is usual after a right "no solution"."""
        if self.overran:
            return f"The program was stopped: {self.overran}."
        errors = self.errors.decode(errors="replace").strip()
        has_crashed = "Traceback" in errors or "Exception" in errors or (errors and not self.output)
        if self.status == 0 or (self.status == 1 and answered and not has_crashed):
            return ""
        how = f"by signal {-self.status}" if self.status < 0 else f"with status {self.status}"
        last_words = errors.rpartition("\n")[2][-200:]
        return f"The program ended {how}. {last_words}".strip()


def run(command: list[str], file: str, seconds: float, most_bytes: int) -> Ran:
    """Every `{}` stands for the file; with none, the file is the program's standard input."""
    path = os.path.abspath(file)  # so that no name can pass for an option
    named = any("{}" in word for word in command)
    began = monotonic()
    with open(os.devnull if named else path, "rb") as stdin:
        process = subprocess.Popen(
            [word.replace("{}", path) for word in command],
            stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True,
        )  # fmt: skip
    overran: list[str] = []

    def stop(why: str = "") -> None:
        """End the program, and all that it started."""
        overran.append(why)
        with contextlib.suppress(ProcessLookupError, PermissionError):
            if hasattr(os, "killpg"):
                os.killpg(process.pid, signal.SIGKILL)
            process.kill()

    def gather(stream: BufferedReader, into: bytearray) -> None:
        with stream:
            while len(into) <= most_bytes and (piece := stream.read1()):
                into += piece
            if len(into) > most_bytes:
                stop("too much output")

    output, errors = bytearray(), bytearray()
    pipes = (
        (cast(BufferedReader, process.stdout), output),
        (cast(BufferedReader, process.stderr), errors),
    )
    threads = [threading.Thread(target=gather, args=pipe, daemon=True) for pipe in pipes]
    timer = threading.Timer(seconds, stop, ["time-out"])
    for thread in (*threads, timer):
        thread.start()
    try:
        status, ms = process.wait(), 1000 * (monotonic() - began)
    finally:
        timer.cancel()
        stop()
    for thread in threads:
        thread.join(1)
    return Ran(bytes(output), bytes(errors), status, max(overran), ms)
