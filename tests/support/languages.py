"""Sites in other languages, and the toy game's translations."""

import json

from support.toys import AS_FILE, AS_FOLDER

FRENCH = {"flick": "Basculer", "flicks": {"one": "{n} bascule", "other": "{n} bascules"}}
GERMAN = {"flick": "Umschalten", "flicks": ["{n} Schaltung", "{n} Schaltungen"]}
TRANSLATED = {
    "folder": AS_FOLDER
    | {
        "widgets/lamp/strings.fr.json": json.dumps(FRENCH),
        "widgets/lamp/strings.de.json": json.dumps(GERMAN),
    },
    "file": {
        "widgets/lamp.py": f"GAME_TRANSLATIONS = {{\n'fr': {FRENCH},\n'de': {GERMAN},\n}}\n"
        + AS_FILE["widgets/lamp.py"]
    },
}


def theme(language):
    return {"name": "material", "font": False, "language": language}
