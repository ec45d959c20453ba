"""Telling pads apart across being unplugged. SDL gives a pad a new id each time that it comes."""

from game.engine.ui.intents import Controller, Device


class PadNumbers:
    """Gives a pad that comes back the number that it had, so that its player keeps their place."""

    def __init__(self) -> None:
        self._plugged: dict[int, tuple[int, str]] = {}  # by SDL's id: its number and its identity
        self.lost: dict[int, str] = {}  # identities by number

    def owner(self, instance: int) -> Controller:
        number = self._plugged[instance][0] if instance in self._plugged else instance
        return Controller(Device.PAD, number)

    def plug_in(self, instance: int, identity: str) -> None:
        """Of several lost pads that look the same, it is taken for none."""
        if instance not in self._plugged:
            alike = [number for number, lost in self.lost.items() if lost == identity]
            self._plugged[instance] = alike[0] if len(alike) == 1 else instance, identity
            self.lost.pop(self._plugged[instance][0], None)

    def unplug(self, instance: int) -> None:
        if instance in self._plugged:
            number, identity = self._plugged.pop(instance)
            self.lost[number] = identity
