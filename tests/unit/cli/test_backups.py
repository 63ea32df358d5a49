"""Which backups stay, what counts as a loss, and what the doctor says of them."""

import gzip
import time
from datetime import UTC, datetime, timedelta
from unittest.mock import AsyncMock

import pytest

from peleja.cli.backups import archive, copying
from peleja.cli.backups.copying import lacks_most
from peleja.cli.backups.folder import Backup, Folder, Kind, outdated
from peleja.cli.backups.schedule import Status
from peleja.cli.doctor.backups import judge
from peleja.cli.doctor.findings import Verdict
from peleja.runtime.process.settings import DAY

START = datetime(2027, 1, 1, tzinfo=UTC)


def after_hours_of(kinds):
    kept = []
    for hour, kind in enumerate(kinds):
        now = START + timedelta(hours=hour)
        kept.append(Backup(now, kind))
        gone = outdated(kept, now, days=30)
        kept = [each for each in kept if each not in gone]
    return {each: (now - each.made_at) / timedelta(hours=1) for each in kept}


def test_hourly_ones_stay_for_a_day_and_daily_ones_for_a_month():
    ages = after_hours_of([Kind.SCHEDULED] * 40 * 24).values()
    assert sorted(ages) == [*range(25), *range(48, 30 * 24 + 1, 24)]


def test_no_number_of_backups_after_a_loss_displaces_the_last_good_one():
    kept = after_hours_of([Kind.SCHEDULED] * 10 + [Kind.AFTER_LOSS] * 40 * 24)
    assert [each.made_at.hour for each in kept if each.kind is Kind.SCHEDULED] == [9]


def test_what_a_restore_replaced_stays_for_a_month():
    kept = after_hours_of([Kind.BEFORE_RESTORE] * 2 + [Kind.SCHEDULED] * 29 * 24)
    assert [each.kind for each in kept].count(Kind.BEFORE_RESTORE) == 2


def test_a_loss_is_the_absence_of_what_should_have_lasted():
    kinds = (b"room", b"match", b"due", b"served")
    rooms = {b"peleja:{0}:%s:%d" % (kind, number): 40 * DAY for kind in kinds for number in range(9)}
    lasting = {b"mark": 400 * DAY, b"record": 30 * DAY, b"cordel": 0}
    assert not lacks_most({b"mark": 1, b"record": 1}, rooms | lasting, now_ms=0)
    assert not lacks_most({b"mark": 1}, rooms | lasting, now_ms=31 * DAY)
    assert lacks_most(rooms | {b"mark": 1}, rooms | lasting, now_ms=0)
    assert lacks_most({b"another mark": 1}, rooms | {b"mark": 400 * DAY}, now_ms=0)


async def test_a_loss_is_noticed_when_the_last_backup_is_damaged_too(tmp_path):
    folder = Folder(tmp_path)

    async def save(key):
        keyspace = AsyncMock()
        keyspace.keys.return_value = {key}
        keyspace.read.return_value = [archive.SavedKey(key, "string", 0, [b""])]
        return await copying.save(keyspace, folder, Kind.SCHEDULED)

    async with folder.locked():
        await save(b"cordel")
        (folder.path / (await save(b"cordel")).name).write_bytes(b"")
        assert (await save(b"another")).kind is Kind.AFTER_LOSS


def test_the_first_format_opens_and_no_part_of_it_does(tmp_path):
    plain = b"peleja-backup/1\n\0\0\0\x14\x91\x94\xc4\x03key\xa6string\x07\x91\xc4\x02hi\0\0\0\0"
    path = tmp_path / "backup"
    path.write_bytes(whole := gzip.compress(plain))
    assert list(archive.read_batches(path)) == [[archive.SavedKey(b"key", "string", 7, [b"hi"])]]
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        with pytest.raises(archive.Unreadable):
            archive.expiries(path)


@pytest.mark.parametrize(
    ("minutes", "is_after_loss", "verdict"),
    [(61, False, Verdict.OK), (76, False, Verdict.WARNING), (1, True, Verdict.FAULT)],
)
def test_the_doctor_judges_the_last_good_one(minutes, is_after_loss, verdict):
    finding = judge(Status(time.time() - 60 * minutes, 3600, is_after_loss))
    assert (finding.verdict, f"{minutes} minutes" in finding.what) == (verdict, True)
    assert judge(None).verdict is Verdict.WARNING
