"""Where the asset scripts get their material, and where they put it."""

import json
import shutil
import subprocess
import tarfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
DATA = ROOT / "data"
LANGUAGES = ("en", "de", "es", "fr", "it", "pt", "ro", "uk")


def npm_package(name: str, version: str) -> Path:
    """Unpack a package under build/, once, and return its folder."""
    folder = ROOT / "build" / "npm" / f"{name.replace('/', '-')}-{version}"
    if not (folder / "package").exists():
        folder.mkdir(parents=True, exist_ok=True)
        command = [shutil.which("npm") or "npm", "pack", "--silent", f"{name}@{version}"]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(folder.glob("*.tgz"))) as archive:
            archive.extractall(folder, filter="data")
    return folder / "package"


def pinned_python() -> str:
    return (ROOT / ".python-version").read_text("utf-8").strip()


def conda_environment(name: str, *wanted: str) -> Path:
    """Install from conda-forge under build/, once, and return the folder."""
    folder = ROOT / "build" / name
    if not folder.exists():
        command = ["micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", *wanted]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return folder


def read_json(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))


def country_package() -> Path:
    return npm_package("@countrystatecity/countries", "1.0.9")


def country_facts() -> dict[str, dict[str, Any]]:
    """The country package's records by code, with the Vatican, which it lacks."""
    records = map(read_json, country_package().glob("dist/data/*/meta.json"))
    vatican = {
        "name": "Vatican",
        "iso3": "VAT",
        "numeric_code": "336",
        "region": "Europe",
        "latitude": 41.9,
        "longitude": 12.45,
    }
    return {record["iso2"]: record for record in records} | {"VA": vatican}


def world_countries_package() -> Path:
    return npm_package("world-countries", "5.1.0")


def world_countries() -> dict[str, dict[str, Any]]:
    """Every country and territory, by code."""
    return {
        place["cca2"]: place for place in read_json(world_countries_package() / "countries.json")
    }


def built_in_countries() -> list[dict[str, Any]]:
    return read_json(DATA / "countries.json")


def write_lines(path: Path, content: list[Any] | dict[str, Any]) -> None:
    """Write JSON with one entry a line, so that a diff shows which entry changed."""

    def dump(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    if isinstance(content, dict):
        body = "{\n" + ",\n".join(f"{dump(k)}: {dump(v)}" for k, v in content.items()) + "\n}\n"
    else:
        body = "[\n" + ",\n".join(map(dump, content)) + "\n]\n"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(body, "utf-8")


def keep_licence(source: Path, name: str) -> None:
    (ASSETS / "licences").mkdir(exist_ok=True)
    shutil.copyfile(source, ASSETS / "licences" / f"{name}.txt")
