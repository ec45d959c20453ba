"""Whether a folder is on a network drive, as a home folder at a school often is."""

import os
import re
import sys
from pathlib import Path

MOUNTS = Path("/proc/self/mounts")
_NETWORK_SYSTEMS = re.compile(
    r"nfs4?|cifs|smb3|afs|9p|ceph|lustre|gpfs|beegfs|vboxsf|fuse\.(sshfs|glusterfs|rclone|gvfsd.*)"
)
_DRIVE_REMOTE = 4
# In macOS's struct statfs.
_STATFS_BYTES, _FLAGS_AT, _MNT_LOCAL = 2168, 64, 0x1000


def is_on_network(folder: Path) -> bool:
    ask = {"win32": _is_remote_on_windows, "darwin": _is_remote_on_macos}
    try:
        return ask.get(sys.platform, _is_remote_on_linux)(Path(os.path.realpath(folder)))
    except OSError:
        return False


def _is_remote_on_linux(folder: Path) -> bool:
    systems = {}
    for line in MOUNTS.read_bytes().splitlines():
        _, place, system, *_ = line.split(b" ")
        place = re.sub(rb"\\([0-7]{3})", lambda octal: bytes([int(octal[1], 8)]), place)
        systems[os.fsdecode(place)] = os.fsdecode(system)
    places = map(str, (folder, *folder.parents))
    nearest = next((systems[place] for place in places if place in systems), "")
    return bool(_NETWORK_SYSTEMS.fullmatch(nearest))


def _is_remote_on_windows(folder: Path) -> bool:
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetDriveTypeW(folder.anchor) == _DRIVE_REMOTE)
    return False


def _is_remote_on_macos(folder: Path) -> bool:
    import ctypes

    system, answer = ctypes.CDLL(None), ctypes.create_string_buffer(_STATFS_BYTES)
    statfs = getattr(system, "statfs$INODE64", system.statfs)  # the first is for Intel
    if statfs(os.fsencode(folder), answer) != 0:
        return False
    return not ctypes.c_uint32.from_buffer(answer, _FLAGS_AT).value & _MNT_LOCAL
