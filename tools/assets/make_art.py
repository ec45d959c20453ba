"""Build the flags, the fonts and the icon under assets/. Needs npm and the `assets` group."""

import io
import shutil

import resvg_py
from PIL import Image

from tools.sources import ASSETS, built_in_countries, keep_licence, npm_package

FLAG_WIDTH = 800


def render(svg: str, width: int) -> Image.Image:
    # SDL's own SVG renderer draws dozens of flags wrongly, so they are rendered here.
    return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg, width=width))))


def make_flags() -> None:
    package = npm_package("flag-icons", "7.6.0")
    (ASSETS / "flags").mkdir(exist_ok=True)
    for country in built_in_countries():
        svg = (package / "flags" / "4x3" / f"{country['code'].lower()}.svg").read_text("utf-8")
        flag = render(svg, FLAG_WIDTH).convert("RGBA")
        # With 256 colours, even a coat of arms loads within a frame. Nepal's shape needs its alpha.
        if flag.getchannel("A").resize((40, 30)).getextrema()[0] > 128:
            flag = flag.convert("RGB").quantize(256, kmeans=1)
        flag.save(ASSETS / "flags" / f"{country['code']}.png", optimize=True)
    keep_licence(package / "LICENSE", "flag-icons")


def make_fonts() -> None:
    package = npm_package("@expo-google-fonts/nunito", "0.4.2")
    (ASSETS / "fonts").mkdir(exist_ok=True)
    for weight, name in (
        ("600SemiBold", "regular"),
        ("800ExtraBold", "bold"),
        ("900Black", "black"),
    ):
        source = package / weight / f"Nunito_{weight}.ttf"
        shutil.copyfile(source, ASSETS / "fonts" / f"nunito-{name}.ttf")
    keep_licence(package / "LICENSE_FONT", "Nunito")


def make_icon() -> None:
    svg = (ASSETS / "icon.svg").read_text("utf-8")
    for name in ("icon.png", "icon.ico"):
        render(svg, 256).save(ASSETS / name)
    # macOS draws icons up to 1024 pixels wide, and expects a tenth of that as a margin.
    render(svg, 880).crop((-72, -72, 952, 952)).save(ASSETS / "icon.icns")


if __name__ == "__main__":
    make_flags()
    make_fonts()
    make_icon()
