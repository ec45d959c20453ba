"""The order of the players, a new player, and a name that is being typed."""

from game.core.players import Player
from game.engine.ui.translation import Translator
from game.features.players.model import NameDraft, add_player, in_name_order
from game.storage.settings import Settings

ENGLISH, GERMAN = Translator("en"), Translator("de")
DROP, ADA, EVE = Player(1, "Drop", "drop"), Player(2, "ada", "sun"), Player(3, "Eve", "moon")
EVERYONE = [DROP, EVE, ADA]


def draft_of(player, typed="", t=ENGLISH, everyone=EVERYONE):
    draft = NameDraft(t, player, everyone)
    for letter in typed:
        draft.text.type(letter)
    return draft


def test_players_are_listed_by_the_names_that_are_shown_whatever_their_case():
    assert in_name_order(ENGLISH, EVERYONE) == [ADA, DROP, EVE]
    assert in_name_order(GERMAN, EVERYONE) == [ADA, EVE, DROP]  # Tropfen


def test_a_new_player_takes_over_the_language_the_speech_and_the_look_and_nothing_else(store):
    look = {"text_size": 200, "high_contrast": True, "reduced_motion": True}
    player = add_player(store.players, EVE, Settings(language="de", speech=True, pace=2.0, **look))
    assert (player.name, player.symbol, store.players.all[-1]) == ("Eve", "moon", player)
    assert store.players.settings(player.id) == {"language": "de", "speech": True} | look
    assert store.players.settings(store.player) == {}


def test_a_ready_name_is_shown_translated_and_kept_in_english():
    draft = draft_of(DROP, t=GERMAN)
    assert (draft.text.shown, draft.player, draft.is_taken) == ("Tropfen", DROP, False)


def test_the_first_letter_replaces_the_old_name_and_a_space_does_not():
    assert draft_of(EVE, " ").text.shown == "Eve"
    draft = draft_of(EVE, " Jo  Ann ")
    assert (draft.text.shown, draft.player) == ("Jo  Ann ", Player(3, "Jo Ann", "moon"))


def test_a_name_stops_at_forty_letters():
    assert draft_of(EVE, "a" * 40 + "b").text.shown == "a" * 40


def test_deleting_edits_the_old_name_and_an_empty_one_leaves_it_as_it_was():
    draft, names = draft_of(EVE), []
    for _ in range(3):
        draft.text.delete()
        names.append((draft.text.shown, draft.player.name))
    assert names == [("Ev", "Ev"), ("E", "E"), ("", "Eve")]


def test_anothers_name_is_taken_in_any_case_as_it_is_kept_and_as_it_is_shown():
    names = ("ADA", "drop", "Tropfen", "eve", "Adam")
    taken = [draft_of(EVE, name, GERMAN).is_taken for name in names]
    assert taken == [True, True, True, False, False]


def test_the_keys_on_the_screen_start_each_word_with_a_capital():
    letters = [draft_of(EVE, typed).text.letter_for("A") for typed in ("", "J", "X", "Jo ", "Jo-")]
    assert letters == ["A", "a", "a", "A", "A"]


def test_a_ready_name_changes_with_its_symbol_and_is_numbered_if_another_has_it():
    draft = draft_of(Player(4, "Star 10", "star"))
    draft.choose_symbol("drop")
    assert draft.player == Player(4, "Drop 2", "drop", "fox")
    draft.choose_symbol("club")
    assert draft.player == Player(4, "Clover", "club", "fox")


def test_a_name_of_ones_own_stays_when_the_symbol_changes():
    kept, typed = draft_of(EVE), draft_of(DROP, "Jo")
    for draft in (kept, typed):
        draft.choose_symbol("club")
    assert (kept.player, typed.player) == (
        Player(3, "Eve", "club", "lion"),
        Player(1, "Jo", "club", "panda"),
    )
