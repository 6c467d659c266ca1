"""Workers last, can be cancelled, and fail only the call that they were running."""

import os
import tempfile
import threading
from pathlib import Path

import pytest
import reading

import goblinprint
from goblinprint import limits
from goblinprint.build.tasks import shared_pool
from goblinprint.pool import Pool
from goblinprint.pool.call import Call

PAGES = {"pack.yaml": "documents: {a: {template: a.html}, b: {template: b.html}}"}


def own_id(_state, _tick):
    return os.getpid()


def crash(_state, _tick):
    tempfile.mkdtemp()
    os._exit(3)


def divide(state, _tick):
    return 1 / state


def stick(_state, _tick):
    limits.SECONDS = limits._GRACE = 0
    with limits.bounded("this", trusted=False):
        # One call into C, which no signal interrupts.
        sum(range(10**15))


def spin(_state, tick):
    tick()
    while True:
        pass


@pytest.fixture(params=dict.fromkeys([Pool().start, "spawn"]))
def pool(request):
    pool = Pool(request.param)
    yield pool
    pool.close()


def results(pool, *functions, state=0):
    calls = [Call(f'"{function.__name__}"', function) for function in functions]
    return [result for _, result in pool.run(state, calls)]


def test_a_worker_lasts_and_takes_each_new_state(pool):
    first, half = results(pool, own_id, divide, state=2)
    assert results(pool, own_id, divide, state=4) == [first, 0.25]
    assert half == 0.5 and first != os.getpid()


def test_a_failure_names_its_own_call_and_spares_the_rest(pool, write, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(Path.cwd()))
    before, crashed, divided, after = results(pool, own_id, crash, divide, own_id)
    assert 'making "crash" has stopped (status 3)' in str(crashed)
    assert '"divide" cannot be made: ZeroDivisionError' in str(divided)
    assert isinstance(after, int) and after != before
    pool.close()
    assert not list(Path().glob("tmp*"))


@pytest.mark.skipif("WINEPREFIX" in os.environ, reason="Wine hides another process's time")
def test_a_call_that_is_stuck_in_c_is_ended_from_outside(pool):
    stuck, after = results(pool, stick, divide, state=1)
    assert '"stick" takes too long' in str(stuck)
    assert after == 1


def test_a_running_call_can_be_cancelled(pool):
    cancel = threading.Event()
    with pytest.raises(goblinprint.Cancelled):
        list(pool.run(0, [Call("it", spin)], cancel=cancel, tick=lambda _index: cancel.set()))
    assert results(pool, divide, state=1) == [1]


def test_a_cancelled_build_writes_nothing(write):
    pack, cancel = goblinprint.load(PAGES | {"a.html": "", "b.html": ""}), threading.Event()
    with pytest.raises(goblinprint.Cancelled):
        goblinprint.build(pack, cancel=cancel, progress=lambda done, _: done and cancel.set())
    assert not Path("output").exists()


def test_an_internal_error_names_its_document_and_a_switch_shows_the_traceback(run, monkeypatch):
    monkeypatch.setenv("GOBLINPRINT_TRACEBACK", "")
    monkeypatch.setattr("goblinprint.press.home.cards.cards_per_sheet", lambda *_: 1 / 0)
    said = run("counters", status=1).stderr
    assert '"counters" cannot be made: ZeroDivisionError' in said and "Traceback" not in said
    assert "in per_sheet" in run("--traceback", "counters", status=1).stderr


@pytest.mark.slow
def test_spawned_workers_make_the_same_files(write, run, monkeypatch, fresh_workers):
    write("p.yaml", "character: {name: {default: Al}}")
    made = []
    for start in ("default", "spawn"):
        monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache", start).resolve()))
        if start == "spawn":
            shared_pool().close()
            monkeypatch.setattr(shared_pool(), "start", start)
        run("build", "p.yaml", "--seed", "s", "-o", start)
        run("pregens", "p.yaml", "-n", 60, "--seed", "s", "-o", f"{start}/batch.pdf")
        made.append({path.name: path.read_bytes() for path in Path(start).rglob("*.pdf")})
    assert len(reading.texts("spawn/batch.pdf")) == 60
    assert len(made[0]) > 5 and made[0] == made[1]
