import asyncio

import pytest

from goblinprint.web.watcher import Watcher


@pytest.mark.parametrize("suffix", ["svg", "png", "jpg", "jpeg", "gif", "webp"])
def test_saving_any_kind_of_picture_is_noticed(tmp_path, suffix):
    picture = tmp_path / f"toad.{suffix}"

    async def saved():
        heard = asyncio.Queue()
        watcher = Watcher(heard.put_nowait)
        await watcher.watch([tmp_path])
        picture.write_bytes(b"toad")
        try:
            return await asyncio.wait_for(heard.get(), 20)
        finally:
            await watcher.stop()

    assert picture in asyncio.run(saved())
