"""The lists of words that markers know, on a site that is not in English."""

from mkdocs_riddlebook._site.languages.catalogues import shipped
from riddlebook._inner import Locale, section

# A word that drops out of one of these would pass for a label, so that `5 thousand` would be 5.
_GUARDS = ("scales", "numbers", "changing", "hedging", "alone")
_HELPS = ("opening", "articles", "rounded", "accuracy", "minus", "percent", "share", "joining")


def with_english_words(locale: Locale) -> Locale:
    """Its readers may type English too. A site's own list replaces ours, or adds to a guard."""
    if locale.language.is_english:
        return locale
    ours, strings = shipped(locale.language.tag), dict(locale.strings)
    lists = dict(locale.translations.get("marking", {}))
    for name in (*_GUARDS, *_HELPS, "either"):
        short, key = f"words_{name}", f"marking.words_{name}"
        if name in _GUARDS or key not in strings:
            kept = ours.get(key, "") if name in _GUARDS else ""
            texts = locale.entry(key), kept, section("marking")[short]
            words = (word.strip() for text in texts for word in str(text).split(","))
            lists[short] = ", ".join(dict.fromkeys(filter(None, words)))
            if key in strings:
                strings[key] = lists[short]
    return locale._replace(strings=strings, translations={**locale.translations, "marking": lists})
