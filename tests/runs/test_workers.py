"""The worker mechanism, with real child processes."""

import asyncio
import os
import signal
import sys
import threading
import time
from types import SimpleNamespace

import pytest

from tests.support.command import PATIENCE, ROOT, output, posix_only, python, started
from tests.support.workers import Obedient, Revived, Said, Unhurried, eventually, note_children
from triptych.runs.workers import log, worker

DIE = "os._exit(3)"


@pytest.fixture(autouse=True)
def children(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, (ROOT, tmp_path))))
    monkeypatch.setattr(log.LOG, "handlers", [])
    log.log_workers_in(tmp_path / "logs")
    threads_before = set(threading.enumerate())
    yield (processes := note_children(monkeypatch))
    for process in processes:
        process.kill()
    for thread in set(threading.enumerate()) - threads_before:
        thread.join(PATIENCE)  # or it would write to the next test's log


@pytest.fixture
def logged(tmp_path):
    file = tmp_path / "logs" / "workers.log"
    return lambda *words: file.exists() and all(w in file.read_text("utf-8") for w in words)


def answers(child, *requests):
    for request in requests:
        child.ask(request)
    found = [eventually(child.answer) for _ in requests]
    assert ([asked for asked, _ in found], child.busy) == (list(requests), False)
    return [said.text for _, said in found]


def test_it_starts_with_the_first_request_and_replies_come_decoded_and_in_order(tmp_path, children):
    child = Obedient(tmp_path)
    assert (children, child.receive()) == ([], None)

    child.send(r"say('a\nb\x1e'); say('é')")

    assert eventually(child.receive) == Said("a\nb\x1e", tmp_path)
    assert eventually(child.receive) == Said("é", tmp_path)


@posix_only
def test_a_path_that_is_not_text_crosses_both_ways(tmp_path):
    child = Obedient(folder := tmp_path / os.fsdecode(b"caf\xe9"))
    child.send("say('')")

    assert eventually(child.receive).folder == folder


@posix_only
def test_sending_does_not_wait_for_a_child_that_is_not_reading(tmp_path, children):
    child, text = Obedient(tmp_path), "x" * 3_000_000
    child.start()
    children[0].send_signal(signal.SIGSTOP)

    for _ in range(3):
        child.send(f"say('{text}')")
    children[0].send_signal(signal.SIGCONT)

    assert [eventually(child.receive).text == text for _ in range(3)] == [True] * 3


def test_stray_printing_is_logged_and_corrupts_nothing(tmp_path, logged):
    (tmp_path / "sitecustomize.py").write_text("print('early', end='', flush=True)")
    noise = r"print('from Python'); os.write(1, b'\x1e{from C\n'); say(repr(os.read(0, 9)))"

    assert answers(Obedient(tmp_path), noise, "say('next')") == ["b''", "next"]
    assert eventually(logged, "early", "from Python", "{from C")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("1 / 0", ['workers.py", line', "workers: ZeroDivisionError", "ended with status 1"]),
        pytest.param(
            "import resource; resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); os.abort()",
            ["Aborted", 'workers.py", line', "ended with status -6"],
            marks=posix_only,
        ),
        pytest.param("os.kill(os.getpid(), 9)", ["workers ended with status -9"], marks=posix_only),
        (r"os.write(2, b'\xff %s' * 100_000 + b'\nthe end\n')", ["the end"]),
    ],
    ids=["an exception", "a crash in C", "a kill", "more than a pipe holds"],
)
def test_a_failure_is_in_the_log(tmp_path, logged, code, words):
    Obedient(tmp_path).send(code)

    assert eventually(logged, *words)


@pytest.mark.parametrize("end", [Obedient.close, Obedient.dismiss, lambda c: c.send("exit()")])
def test_an_end_that_is_no_failure_leaves_no_log(tmp_path, children, end):
    child = Obedient(tmp_path)
    assert answers(child, "say('ready')") == ["ready"]
    end(child)
    children[0].wait(PATIENCE)
    eventually(lambda: children[0].stderr.closed and children[0].stdout.closed)

    assert not (tmp_path / "logs").exists()


def test_a_log_that_cannot_be_written_goes_to_standard_error(tmp_path, capsys):
    (tmp_path / "logs").write_text("a file is in the way")
    Obedient(tmp_path).send(DIE)

    assert "workers ended with status 3" in eventually(lambda: capsys.readouterr().err)


def test_a_death_is_told_after_the_last_reply_and_by_default_is_final(tmp_path, children):
    child = Obedient(tmp_path)
    child.send(f"say('last words'); {DIE}")
    eventually(lambda: child.failed)

    assert [child.receive().text, child.receive().text] == ["last words", "dead"]
    assert (answers(child, "say('again')"), len(children)) == (["dead"], 1)


def test_a_process_that_cannot_start_is_a_death(tmp_path, monkeypatch, logged):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))

    child = Obedient(tmp_path)
    assert answers(child, "say('')") == ["dead"]
    assert logged("could not start")
    child.close()


def test_a_restart_sends_the_set_up_again_and_loses_only_the_request_in_hand(tmp_path, children):
    said = answers(Revived(tmp_path), "say('a')", DIE, "say(folder.name)", "say('b')")

    assert (said, len(children)) == (["a", "dead", tmp_path.name, "b"], 2)


def test_restarts_are_bounded_within_their_span_of_time(tmp_path, children, monkeypatch):
    child = Revived(tmp_path)
    assert (answers(child, DIE, DIE, DIE, "say('a')"), len(children)) == (["dead"] * 4, 3)

    monkeypatch.setattr(worker, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + 3600))

    assert answers(child, "say('b')") == ["b"]


def test_closing_forgets_what_was_asked_and_uses_up_no_restart(tmp_path, children):
    child = Obedient(tmp_path)
    child.ask("say('old')")
    child.close()

    assert children[0].poll() is not None
    assert (child.failed, answers(child, "say('new')")) == (False, ["new"])


def test_calls_on_an_event_loop_outlast_a_death_and_a_cancellation(tmp_path):
    async def calls(child):
        first, second = await child.call("say('a')"), await child.call(DIE)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(child.call(f"time.sleep({PATIENCE}); say('late')"), 0.01)
        return [first.text, second.text, (await child.call("say('b')")).text]

    assert asyncio.run(calls(Revived(tmp_path))) == ["a", "dead", "b"]


def test_a_dismissed_child_may_finish_in_its_own_way(tmp_path, children):
    child = Unhurried(tmp_path)
    child.send("list(requests); time.sleep(0.2); (folder / 'tidied').touch()")
    child.dismiss()

    assert children[0].wait(PATIENCE) == 0
    assert (tmp_path / "tidied").exists()


PARENT = """
import pathlib, sys
from tests.support.workers import Obedient, Unhurried, eventually
folder = pathlib.Path(sys.argv[1])
"""


def test_what_is_sent_before_a_dismissal_arrives_though_the_parent_exits(tmp_path):
    last = "c = Unhurried(folder); c.send('(folder / \"heard\").touch() #' + 'x' * 500_000)"
    output(python("-c", f"{PARENT}{last}; c.dismiss()", tmp_path))

    assert eventually((tmp_path / "heard").exists)


@posix_only
def test_a_busy_child_ends_when_its_parent_is_killed(tmp_path):
    os.mkfifo(lifeline := tmp_path / "lifeline")
    work = f"held = open(folder / 'lifeline', 'w'); time.sleep({PATIENCE}); held.write('alive')"
    code = f"{PARENT}Obedient(folder).send({work!r}); input()"

    with started(sys.executable, "-c", code, tmp_path) as parent, lifeline.open() as held:
        parent.kill()
        assert held.read() == ""


def test_declaring_the_workers_loads_nothing_that_only_their_processes_need():
    declared = (
        "chain.stakes_worker online.client.worker web.hosted store.importer "
        "ui.audio.render_worker ui.export.gif_worker"
    )
    heavy = {"asyncio", "docx", "fastapi", "httpx", "numpy", "PIL", "pygame", "solders"}
    code = "".join(f"import triptych.{module}; " for module in declared.split())

    assert output(python("-c", f"import sys; {code}print({heavy} & set(sys.modules))")) == "set()\n"
