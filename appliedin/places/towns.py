"""The gazetteer. A look-up unpacks one small shard and parses one line of it."""

from functools import cache
from zlib import crc32

from appliedin.places.names import DATA
from appliedin.places.place import Place

SHARDS = 64
# A town's name in another language counts for less than a town's own name.
OTHER_NAME_DISCOUNT = 4


def shard_of(key: str) -> str:
    return f"{crc32(key.encode()) % SHARDS:02}"


@cache
def _shard(name: str) -> str:
    import zipfile

    with zipfile.ZipFile(DATA / "towns.zip") as archive:
        return archive.read(name).decode()


def towns_named(key: str) -> list[Place]:
    text = _shard(shard_of(key))
    start = text.find(f"\n{key}\t")
    if start < 0:
        return []
    entries = text[start : text.index("\n", start + 1)].split("\t")[1:]
    return [_town(key, *entry.split(",")) for entry in entries]


def _town(key: str, country: str, region: str, north: str, east: str, thousands: str, other: str) -> Place:
    size = int(thousands) // (OTHER_NAME_DISCOUNT if other else 1)
    return Place(country, region, key, (float(north), float(east)), size)
