"""Higher or Lower's entry in the catalogue: what the menu shows of it."""

from functools import partial

from pygame import Rect

from game.games.higher_lower.atlas import Atlas, Knowledge
from game.games.higher_lower.free_play import CountryFreePlay, deal_from
from game.games.higher_lower.model import Streak
from game.games.higher_lower.rules import RULES
from game.gfx import icons
from game.gfx.art import Art, Look, ease_out
from game.gfx.canvas import Canvas, SpriteCanvas
from game.scenes.game import Game, Screens, SideTile
from game.services import Services
from game.ui.scene import Push
from game.ui.theme import BLUE, Tone
from game.ui.widget import Widget
from game.widgets.panels import BadgeArt


class EmblemArt(Art):
    """The game's picture: two flags with arrows between them. Lit up, they tip like scales."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, lit = Rect(widget.rect), round(8 * ease_out(look.lit)) / 8
        size = round(rect.w * 0.43), round(rect.w * 0.29)
        for code, side in (("BR", -1), ("JP", 1)):
            centre = rect.centerx + side * rect.w * 0.28, rect.centery + side * lit * rect.h * 0.11
            canvas.blit(
                canvas.turned(canvas.sprite(size, draw_whole_flag, code), -side * (5 + 3 * lit)),
                centre,
            )
        canvas.disc(rect.center, rect.w * 0.085, canvas.theme.background)
        canvas.icon(icons.ARROWS, rect.center, rect.w * 0.11, BLUE)


def draw_whole_flag(canvas: SpriteCanvas, code: str) -> None:
    canvas.flag(code, canvas.rect)


def open_atlas(services: Services, game: Game[Streak]) -> Push:
    from game.games.higher_lower.atlas_scene import AtlasScene

    return Push(AtlasScene(services, game))


def atlas_tile(services: Services, game: Game[Streak]) -> SideTile:
    t, atlas = services.t, Atlas.of(services.store)
    line = t("{known} of {all} known", known=atlas.count(Knowledge.KNOWN), all=len(atlas.countries))
    badge = BadgeArt(icons.GLOBE, Tone.ACCENT)
    return SideTile("atlas-button", badge, t("Atlas"), line, partial(open_atlas, services, game))


def screens() -> Screens[Streak]:
    from game.games.higher_lower.scene import SCREENS

    return SCREENS


GAME = Game(
    rules=RULES,
    accent=BLUE,
    emblem=EmblemArt(),
    screens=screens,
    free_play=CountryFreePlay,
    deal_own=deal_from,
    side_tile=atlas_tile,
)
