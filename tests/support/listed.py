"""The widget ids that docs/command-line.md promises to keep, with their values and states."""

import re

LISTED = re.compile(
    r"""
    (player|daily|atlas|party|challenge|records|settings|credits|quit|back|menu|start|pause|resume
      |play-again|change|replay|copy|share|daily-start|next|continue|rematch|add-player|rename
      |remove|undo|done|medals|everyone|quiz|export|erase|open-list|built-in|column|year|higher
      |lower|end|review|countries|practice|reset)-button
    |(menu|daily|party|records)-(reflex|higher-lower|match)
    |notice|game-container|game-title
    |mode-(classic|reaction|survival|close-call|practice|quiz|versus)
    |best-result|challenge-code|challenge-result|round-picture|medal|next-goal
    |daily-total|daily-streak|day-\d{4}-\d\d-\d\d
    |seat-\d(-player|-pace|-level|-leave)?|(cup|corner|computer|player|card|pairs)-\d+
    |party-(winner|cup|tally)|turn|name-field|symbol-[a-z]+
    |circle|score|timer|lives|reaction|message|safe-ring|pips|lead|final-score|cause|faults|lapses
    |difficulty-(very-easy|easy|medium|hard|all)|measure-(population|area|density|income)
    |(region|atlas)-(africa|americas|asia|europe|oceania)
    |(country|population)-(known|next)|atlas-gain|high-score|progress|map|streak|ratio
    |atlas-known|country-name|country-state
    |alert-(new-high-score|perfect-score|wrong-answer|game-over|times-up)
    |game-board|turns-display|deck-(colours|flags|names)|opponent-(friend|forgetful|sharp|perfect)
    |slips|unlucky|perfect-moves|tray
    """,
    re.VERBOSE,
)


def listed(widgets: dict[str, dict]) -> dict[str, list]:
    """The value and the state of each of these widgets whose id is listed."""
    return {id: [w["value"], w["state"]] for id, w in widgets.items() if LISTED.fullmatch(id)}
