from peleja.runtime import load_report
from peleja.runtime.load_report import CpuMeter


def test_the_wait_for_a_core_is_the_kernels_count_and_is_nothing_where_there_is_none(tmp_path, monkeypatch):
    counts, now = tmp_path / "schedstat", [0.0]
    monkeypatch.setattr(load_report, "_SCHEDULER_COUNTS", counts)
    monkeypatch.setattr(load_report.time, "monotonic", lambda: now[0])
    counts.write_text("7 1000000000 3\n")
    meter = CpuMeter()

    def wait_after_two_seconds():
        now[0] += 2
        return meter.read()[1]

    counts.write_text("9 1500000000 4\n")
    assert wait_after_two_seconds() == 0.25
    counts.unlink()
    assert wait_after_two_seconds() == 0
