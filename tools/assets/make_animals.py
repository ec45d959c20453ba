"""Build data/animals.json and the animals' pictures. Needs npm and the `assets` group."""

from tools.assets.make_emoji import save_emoji
from tools.sources import DATA, LANGUAGES, npm_package, read_json, write_lines

# Model-labelled as known to a small child, and as unlike each other on a small card.
ANIMALS = """lion elephant giraffe zebra hippo gorilla monkey crocodile camel flamingo snake parrot
    turtle dog cat horse cow pig sheep rooster chick duck rabbit mouse squirrel hedgehog fox bear
    owl bat frog tiger panda koala kangaroo peacock penguin whale dolphin shark fish octopus crab
    snail butterfly bee ladybug ant"""
# CLDR's English names, where they are not ours.
THEIR_NAMES = {
    "hippo": "hippopotamus",
    "camel": "two-hump camel",
    "sheep": "ewe",
    "chick": "baby chick",
    "squirrel": "chipmunk",
    "bee": "honeybee",
    "ladybug": "lady beetle",
}
# Pictures other than the named one. The whole dog has the cat's colour and pose.
PICTURES = {"dog": "dog-face", "whale": "spouting-whale", "fish": "tropical-fish"}
# Model-translated, where CLDR names a face or a pose, or has a word that a child would not use.
CORRECTIONS = {
    "de": {"squirrel": "Eichhörnchen", "crab": "Krabbe"},
    "fr": {"lion": "lion", "flamingo": "flamant rose"},
    "pt": {
        "lion": "leão",
        "camel": "camelo",
        "chick": "pintinho",
        "mouse": "rato",
        "hedgehog": "ouriço",
        "fox": "raposa",
        "bear": "urso",
        "panda": "panda",
    },
    "ro": {"parrot": "papagal", "turtle": "țestoasă", "chick": "puișor", "crab": "crab"},
    "uk": {"camel": "верблюд", "chick": "курча", "squirrel": "білка", "fox": "лисиця"},
}


def cldr_names(language: str) -> dict[str, str]:
    """Each emoji's name."""
    folder = npm_package("cldr-annotations-full", "49.0.0") / "annotations" / language
    entries = read_json(folder / "annotations.json")["annotations"]["annotations"]
    return {emoji: entry["tts"][0] for emoji, entry in entries.items() if "tts" in entry}


def main() -> None:
    names = {language: cldr_names(language) for language in LANGUAGES}
    emojis = {name: emoji for emoji, name in names["en"].items()}
    animals = {}
    for animal in sorted(ANIMALS.split()):
        theirs = THEIR_NAMES.get(animal, animal)
        save_emoji(f"animal-{animal}", PICTURES.get(animal, theirs.replace(" ", "-")))
        words = {language: names[language][emojis[theirs]] for language in LANGUAGES}
        words |= {language: own[animal] for language, own in CORRECTIONS.items() if animal in own}
        words["en"] = animal
        animals[animal] = {language: word.capitalize() for language, word in words.items()}
    write_lines(DATA / "animals.json", animals)


if __name__ == "__main__":
    main()
