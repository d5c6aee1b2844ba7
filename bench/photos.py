"""How long a real hall takes over a phone's photo and over a refusal, and its worker's memory."""

import io
import struct
import time
import zlib
from contextlib import suppress
from pathlib import Path
from statistics import median

from PIL import Image

from bench.harness import running_hall
from gamenight.client import Refusal, connect


def _photo(size: tuple[int, int], kind: str) -> bytes:
    """Noise, enlarged until a JPEG of it is about as heavy as a camera's."""
    bands = [Image.effect_noise((size[0] // 6, size[1] // 6), 40) for _ in "RGB"]
    picture = Image.merge("RGB", bands)
    if kind == "PNG":
        picture = Image.new("RGBA", size, "red")  # Noise would be over the limit in bytes.
    picture.resize(size).save(file := io.BytesIO(), kind, quality=85)
    return file.getvalue()


def _bomb() -> bytes:
    content = bytearray(_photo((60, 60), "PNG"))
    content[16:24] = struct.pack(">II", 50_000, 50_000)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    return bytes(content)


def measure() -> dict[str, float]:
    usual, largest = _photo((4000, 3000), "JPEG"), _photo((8000, 6000), "PNG")
    with running_hall(limits=True) as hall:
        me = connect(f"127.0.0.1:{hall.port}").join("ana")

        def timed(content: bytes) -> float:
            start = time.perf_counter()
            me.send_media(content)
            return 1000 * (time.perf_counter() - start)

        def peak_mb() -> float:
            [worker] = hall.process.children()
            status = Path(f"/proc/{worker.pid}/status").read_text()
            return int(status.partition("VmHWM:")[2].split()[0]) / 1024

        figures = {"a 12-megapixel JPEG, MB": len(usual) / 2**20, "the first, ms": timed(usual)}
        figures |= {"the next, ms": median(timed(usual) for _ in range(5)), "peak, MB": peak_mb()}
        start = time.perf_counter()
        with suppress(Refusal):
            me.send_media(_bomb())
            raise AssertionError("It was taken.")
        figures["refusing 2,500 megapixels, ms"] = 1000 * (time.perf_counter() - start)
        figures["a 48-megapixel PNG, ms"] = timed(largest)
        return figures | {"peak after that, MB": peak_mb()}
