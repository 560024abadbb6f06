"""Sites in several languages, with mkdocs-static-i18n."""

import json
import re

NAMES = {"en": "English", "fr": "Français", "de": "Deutsch", "pt-BR": "Português"}


def in_languages(*locales, ours=(), ours_first=True, **settings):
    """The `plugins` of a site whose default language is the first. `settings` are i18n's."""
    languages = [
        {"locale": each, "name": NAMES.get(each, each), "default": each == locales[0]}
        for each in locales
    ]
    both = [
        {"riddlebook": {"slices": False, **dict(ours)}},
        {"i18n": {"languages": languages, **settings}},
    ]
    return ["search", *(both if ours_first else both[::-1])]


def host_of(built, page):
    """The settings of the host that a built page loads."""
    name = re.search(r'<script src="[^"]*(assets/riddlebook/host\.\w+\.js)', built.html(page))[1]
    script = (built.site / name).read_text("utf-8")
    return json.loads(script[script.rindex('})({"name"') + 3 : -3])
