import asyncio

import pytest

from goblinprint.web.watcher import Watcher


@pytest.mark.parametrize("suffix", ["svg", "JPG", "webp", "woff2", "csv", "xlsx", "ods", "pdf"])
def test_saving_any_kind_of_file_that_a_pack_uses_is_noticed(tmp_path, suffix):
    async def is_noticed():
        saved = asyncio.Event()
        watcher = Watcher(saved.set)
        await watcher.watch([tmp_path])
        (tmp_path / f"toad.{suffix}").write_bytes(b"toad")
        try:
            return await asyncio.wait_for(saved.wait(), 20)
        finally:
            await watcher.stop()

    assert asyncio.run(is_noticed())
