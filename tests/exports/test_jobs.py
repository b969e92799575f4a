import errno

import pytest

from casino.audit.models import Event
from casino.exports import bundles, jobs
from casino.exports.models import Export
from casino.tasks.app import app
from casino.tasks.exports import build_exports
from tests.database import tamper
from tests.exports.days import verify
from tests.running_casino import wait_for


@pytest.fixture
def job(pit):
    """The path of an export that waits for a worker."""
    return f"exports/{pit.auditor.post('exports', gaming_day=pit.today)['id']}"


def work():
    build_exports.apply(throw=True)


def die(*arguments, **keywords):
    raise SystemExit


def test_exports_have_a_queue_of_their_own():
    assert app.amqp.router.route({}, build_exports.name)["queue"].name == "exports"


def test_a_job_waits_for_a_worker_and_is_then_downloaded(pit, table, job, tmp_path):
    table.sit(1)
    table.play()
    assert pit.auditor.get(job)["status"] == "waiting"
    assert pit.auditor.refused("GET", f"{job}/download")["code"] == "export_not_ready"

    work()

    ready = pit.regulator.get(job)
    assert (ready["progress"], ready["rounds"], ready["provisional"]) == (1, 1, True)
    response = pit.regulator.send("GET", ready["download"])
    assert f"audit-{pit.today}-provisional.zip" in response["Content-Disposition"]
    (path := tmp_path / "day.zip").write_bytes(response.getvalue())
    assert path.stat().st_size == ready["size"]
    assert verify(path).status == 0
    logged = Event.objects.filter(data__manifest_sha256=ready["manifest_sha256"])
    assert set(logged.values_list("kind", "actor")) == {
        ("bundle_exported", "auditor"),
        ("bundle_downloaded", "regulator"),
    }


def work_after(monkeypatch, pause):
    """Build the waiting export, calling `pause` with its progress callback first."""
    export = bundles.export

    def pause_and_export(*arguments, progress, **keywords):
        pause(progress)
        return export(*arguments, **keywords)

    monkeypatch.setattr(bundles, "export", pause_and_export)
    work()


def test_progress_shows_while_the_bundle_is_written(pit, job, monkeypatch):
    def pause_at_a_quarter(progress):
        progress(1, 4)
        wait_for(lambda: pit.auditor.get(job)["progress"] == 0.25, seconds=10)

    work_after(monkeypatch, pause_at_a_quarter)
    assert pit.auditor.get(job)["status"] == "ready"


def test_progress_goes_on_after_its_connection_is_cut(pit, job, monkeypatch):
    def lose_the_heartbeats_connection(progress):
        progress(1, 4)
        wait_for(lambda: pit.auditor.get(job)["progress"] == 0.25, seconds=10)
        assert tamper(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE query LIKE 'UPDATE \"exports_export\"%'"
        )
        progress(2, 4)
        wait_for(lambda: pit.auditor.get(job)["progress"] == 0.5, seconds=10)

    work_after(monkeypatch, lose_the_heartbeats_connection)
    assert pit.auditor.get(job)["status"] == "ready"


def test_a_dead_workers_job_is_picked_up_again(pit, job):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(bundles, "export", die)
        jobs.build_waiting(lambda: pit.now)
    work()
    assert pit.auditor.get(job)["status"] == "running"
    pit.wait(minutes=2)
    work()
    assert pit.auditor.get(job)["status"] == "ready"


def test_a_job_that_keeps_killing_its_worker_fails(pit, job, monkeypatch):
    monkeypatch.setattr(bundles, "export", die)
    for _ in range(jobs.MAX_ATTEMPTS):
        with pytest.raises(SystemExit):
            jobs.build_waiting(lambda: pit.now)
        pit.wait(minutes=2)
    work()
    assert pit.auditor.get(job)["failure"] == "Its worker died 3 times."


def test_a_full_disk_fails_the_job_with_the_cause(pit, job, monkeypatch):
    def fill(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(bundles.os, "fsync", fill)
    work()
    assert "No space left" in pit.auditor.get(job)["failure"]
    assert not list(jobs.file_of(Export.objects.get()).parent.iterdir())


def test_a_bundles_file_goes_after_a_week(pit, job):
    work()
    pit.wait(days=8)
    work()
    assert pit.auditor.get(job)["status"] == "expired"
    assert not jobs.file_of(Export.objects.get()).exists()


def test_requests_that_cannot_be_met_are_refused(pit, job, monkeypatch):
    def code(person, **body):
        return person.refused("POST", "exports", **{"gaming_day": pit.today, **body})["code"]

    assert code(pit.auditor, gaming_day="2100-01-01") == "day_not_begun"
    assert code(pit.auditor, since=9) == "unknown_checkpoint"
    assert code(pit.pit_boss) == code(pit.regulator) == "forbidden"
    monkeypatch.setattr(jobs, "MAX_WAITING", 1)
    assert code(pit.auditor) == "too_many_exports"
