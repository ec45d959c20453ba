"""What the screens of Class share: the quizzes, the PIN, and the way back to the list."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.arcade import Arcade
from game.core.rng import Rng
from game.engine.ui.scene import Open, ReturnTo, Scene
from game.engine.ui.widget import Action, SceneChange
from game.features.quiz.library import Library
from game.features.quiz.pin import Pin
from game.features.quiz.pin_scene import PinScene, behind_pin

if TYPE_CHECKING:
    from game.features.tables.reader.reading import OwnList


class Desk:
    """There is one for each launch."""

    def __init__(self, arcade: Arcade, new_list: Callable[["Desk"], Scene]) -> None:
        self.arcade, self.services, self._new_list = arcade, arcade.services, new_list
        self.library = Library(self.services.store)
        self.pin = Pin(self.services.store.documents)
        self.rng = Rng("quizzes", self.services.seeds.source)
        self.is_open = False
        self.next_step: Action | None = None  # for the list to take, once it is on top
        self.refresh: Callable[[OwnList], SceneChange] | None = None  # of an open editor

    def open(self) -> Open:
        """The list. The first visit asks about the PIN before it."""
        if self.pin.is_decided:
            return Open(self._new_list(self))
        return Open(PinScene(self.services, self.pin, self.open, is_new=True))

    def from_the_list(self, step: Action | None = None) -> SceneChange:
        """Close whatever shows answers or marks, so that Back from `step` cannot lead to it."""
        self.next_step = step
        return ReturnTo("class", otherwise=self.open)

    def guarded(self, action: Action) -> SceneChange | None:
        return behind_pin(self.services, self.pin, action)

    def timestamp(self) -> str:
        return self.services.now().isoformat()
