"""What the features' tests need to know of a screen, beyond what a script is told."""


def widget(p, id):
    """The whole record, with its speech, its control and what its art is given."""
    return next(each for each in p.app.scenes.widgets if each.id == id)


def values(p, *ids):
    return [p.value(id) for id in ids]


def selected(p, prefix):
    return [id for id, w in p.widgets.items() if id.startswith(prefix) and w["state"] == "selected"]


def effects_started(p, monkeypatch):
    """A list that gains each effect from here on."""
    started = []
    monkeypatch.setattr(p.services.effects, "start", started.append)
    return started


def keys_of(p, id):
    """The two key caps on a card of the party."""
    return " / ".join(p[f"{id}-key-{n}"]["text"] for n in (1, 2))
