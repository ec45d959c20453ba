"""Build the flags, the fonts and the icon under assets/. Needs npm and the `assets` group."""

import io
import re
import shutil

import resvg_py
from PIL import Image

from tools.sources import ASSETS, built_in_countries, keep_licence, npm_package, world_countries

# The longer side. Territories appear only in players' own lists, so theirs are smaller.
FLAG_SIDE, TERRITORY_SIDE = 600, 360

# svg-country-flags gives every flag its proportions, but these take their design from flag-icons.
# Changed since: each has a central emblem on level stripes or a plain field, so it can be widened.
WIDENED = {"HN", "KG", "SY"}
# Plain stripes, which can be stretched. France has darker shades now, Peru's national flag has no
# arms, and Hungary's greyer green would make it a look-alike of the Netherlands.
STRETCHED = {"FR", "HU", "PE"}
# One package has the state flag, with arms, and the other has uneven stripes.
COSTA_RICA = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 6">
<rect width="10" height="6" fill="#002b7f"/>
<rect width="10" height="4" y="1" fill="#fff"/>
<rect width="10" height="2" y="2" fill="#ce1126"/>
</svg>"""

FLAGS_NOTICE = """\
Most flags are from svg-country-flags 1.2.10, by Hampus Nilsson, which is in the public domain.
Its README says:

The source files were taken from Wikipedia and are not under copyright protection since flags are
effectively in public domain (there may be other restrictions on how the flag can be used though).
"""


def render(svg: str, width: int) -> Image.Image:
    # SDL's own SVG renderer draws dozens of flags wrongly, so they are rendered here.
    return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg, width=width))))


def true_size(svg: str) -> tuple[int, int]:
    width, height = map(float, re.findall(r'viewBox="([^"]+)"', svg)[0].split()[2:])
    scale = FLAG_SIDE / max(width, height)
    return round(width * scale), round(height * scale)


def render_to_fill(svg: str, width: int, height: int) -> Image.Image:
    # Left to itself, resvg rounds the viewBox, which puts an empty strip beside Nepal.
    root = f'<svg width="{width}" height="{height}" preserveAspectRatio="none"'
    old_root = re.findall(r"<svg[^>]*", svg)[0]
    unsized = re.sub(r'\s(width|height|preserveAspectRatio)="[^"]*"', "", old_root)
    return render(svg.replace(old_root, unsized.replace("<svg", root), 1), width).convert("RGBA")


def widen(svg: str, width: int, height: int) -> Image.Image:
    """Continue a 4:3 flag's stripes to both sides, so that its emblem keeps its shape."""
    middle = render_to_fill(svg, height * 4 // 3, height)
    flag = middle.crop((0, 0, 1, height)).resize((width, height), Image.Resampling.NEAREST)
    flag.paste(middle, ((width - middle.width) // 2, 0))
    return flag


def draw_flag(code: str, true_svg: str, icon_svg: str) -> Image.Image:
    size = true_size(true_svg)
    if code in WIDENED:
        return widen(icon_svg, *size)
    if code in STRETCHED:
        return render_to_fill(icon_svg, *size)
    return render_to_fill(COSTA_RICA if code == "CR" else true_svg, *size)


def make_flags() -> None:
    shapes = npm_package("svg-country-flags", "1.2.10")
    icons = npm_package("flag-icons", "7.6.0")
    (ASSETS / "flags").mkdir(exist_ok=True)
    countries = {country["code"] for country in built_in_countries()}
    for code in world_countries():
        name = f"{code.lower()}.svg"
        true_svg = (shapes / "svg" / name).read_text("utf-8")
        icon_svg = (icons / "flags" / "4x3" / name).read_text("utf-8")
        flag = draw_flag(code, true_svg, icon_svg)
        if code not in countries:
            flag.thumbnail((TERRITORY_SIDE, TERRITORY_SIDE), Image.Resampling.LANCZOS)
        # With 256 colours, even a coat of arms loads within a frame. Nepal's shape needs its alpha.
        flag = flag.quantize(256) if code == "NP" else flag.convert("RGB").quantize(256, kmeans=1)
        flag.save(ASSETS / "flags" / f"{code}.png", optimize=True)
    keep_licence(icons / "LICENSE", "flag-icons")
    # The package has no licence file to copy.
    (ASSETS / "licences" / "svg-country-flags.txt").write_text(FLAGS_NOTICE, "utf-8")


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
