"""The catalogues against the source, then the pages against each other."""

import os
import re
import shutil
from pathlib import Path

import allauth
import django
import pytest
from babel.messages.pofile import read_po
from bs4 import BeautifulSoup
from django.conf import settings
from django.test import Client
from django.utils import timezone

from games.cast import PORTRAIT_OF
from games.rules import Game
from scripts.extract_messages import extract
from tests.brisca_site.sweep.routes import all_routes, paths_of, undone
from tests.support.people import PASSWORD, client_of, new_member
from tests.support.play import finish_hand, start
from tests.support.processes import wait_until
from tests.support.review import give_analysis
from tests.support.tables import start_with_friends
from tests.support.tournaments import SURNAMES

TRANSLATED = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
PREFIXES = ["", *(f"/{code}" for code in TRANSLATED)]
LOCALE = settings.BASE_DIR / "locale"
MARKUP = re.compile(r"%\(\w+\)\w|%.?|<[^>]*>")
READ_ALOUD = ("alt", "aria-label", "title", "placeholder", "data-say", "data-caption", "data-turn")
WORD = re.compile(r"(?<![\w-])[^\W\d_]{3,}(?![\w-])")
ADDRESS = re.compile(r"\S*(://|@)\S*")
OF_SPAIN_ALONE = re.compile(
    r"""\b(
        vosotr[oa]s | vuestr[oa]s? | os | sois | vais | veis | dais | \w+[aií]steis
        | (?!(dieci|veinti)séis|país)\w+(áis|éis|ís)
        | (?!\w*(dad|tad)\b)\w{2,}ad | sentaos | uníos
        | (hac|volv|pon|ten|le|ped|eleg|sal|ven|dec|segu|abr)[ei]d
        | c[oó][gj](e|er|es|en|a|as|ió|ido|elo|ela)
        | ordenador(es)? | móvil(es)? | puls(a|ar|ad[oa]) | a\ por
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
# The same in every language.
NAMES = {
    "brisca",
    "briscola",
    "chiamata",
    "english",
    "español",
    "italiano",
    "ángela",
    "ciro",
    "nonna",
}
NAMES |= {"familia", "maleducato", "testserver", *(name.lower() for name in PORTRAIT_OF)}
NAMES |= {"festa", "san", "rocco", *WORD.findall(" ".join(SURNAMES).lower())}
NAMES |= {"apple", "google", "https", "iphone", "javascript", "mozilla"}
LOAN_WORDS = {"csv", "hash", "json", "mac", "min", "monte", "online", "par", "utc"}


def messages_in(locale, language):
    with (locale / language / "LC_MESSAGES/django.po").open("rb") as file:
        return {(each.context, each.id): each for each in read_po(file) if each.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def markup_in(text):
    return sorted(MARKUP.findall(text))


def words_in(text):
    soup = BeautifulSoup(text, "html.parser")
    for literal in soup.select("code, kbd, textarea, select[name=zone]"):
        literal.decompose()
    labels = [tag[name] for tag in soup.find_all() for name in READ_ALOUD if tag.has_attr(name)]
    labels += [tag["content"] for tag in soup.select("meta[name=description]")]
    return set(WORD.findall(ADDRESS.sub("", " ".join([*soup.strings, *labels])).lower()))


def left_in_english(versions):
    """Words that all versions of a page share. Only unmarked text has any."""
    return set.intersection(*map(words_in, versions)) - NAMES - LOAN_WORDS


def test_the_catalogues_hold_exactly_the_messages_in_the_source(tmp_path):
    if not shutil.which("xgettext"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("GNU gettext is not installed")
    extract(into=tmp_path)
    for language in TRANSLATED:
        fresh, kept = messages_in(tmp_path, language), messages_in(LOCALE, language)
        assert set(fresh) == set(kept), "run scripts/messages, and translate what is new"


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translation_is_missing_or_fuzzy(language):
    messages = messages_in(LOCALE, language).values()
    assert [each.id for each in messages if each.fuzzy or not all(forms(each.string))] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_translations_keep_the_placeholders_and_tags(language):
    for each in messages_in(LOCALE, language).values():
        for english, translated in zip(forms(each.id), forms(each.string), strict=True):
            assert markup_in(translated) == markup_in(english), english


@pytest.mark.parametrize("language", TRANSLATED)
def test_nothing_is_called_a_mano(language):
    texts = [text for each in messages_in(LOCALE, language).values() for text in forms(each.string)]
    assert [text for text in texts if re.search(r"\bman(os?|i)\b", text, re.IGNORECASE)] == []


def is_of_spain_alone(text):
    return bool(OF_SPAIN_ALONE.search(MARKUP.sub("", text)))


def test_the_spanish_has_no_vosotros_and_no_word_of_spain_alone():
    texts = [text for each in messages_in(LOCALE, "es").values() for text in forms(each.string)]
    assert list(filter(is_of_spain_alone, texts)) == []


def test_vosotros_is_told_from_words_that_only_end_like_it():
    caught = ["¿Sois cinco?", "Jugad", "Es vuestra", "Os toca", "Sumáis", "Lo decís", "Ganasteis"]
    assert all(map(is_of_spain_alone, caught))
    assert not is_of_spain_alone("Seis o dieciséis oros de verdad, y el as vale la mitad del país")


@pytest.mark.parametrize("prefix", PREFIXES)
def test_the_brisca_rules_do_not_call_their_signs_italian(client, db, prefix):
    page = BeautifulSoup(client.get(f"{prefix}/brisca/rules/").text, "html.parser")
    assert "itali" not in page.select_one("figure:has(.signs)").text.lower()


def test_the_libraries_still_use_the_messages_that_we_translate_afresh():
    folders = [Path(django.__file__).parent / part for part in ("conf", "contrib/auth")]
    folders.append(Path(allauth.__file__).parent)
    theirs = {key for folder in folders for key in messages_in(folder / "locale", "es")}
    ours = {
        key
        for key, each in messages_in(LOCALE, "es").items()
        if ("brisca_site/library_messages.py", None) in each.locations
    }
    assert ours
    assert ours - theirs == set()


def test_an_unmarked_word_is_noticed():
    versions = [f'<p aria-label="Stock">{text} now</p>' for text in ("Play", "Juega", "Gioca")]
    assert left_in_english(versions) == {"stock", "now"}


@pytest.mark.proof
def test_no_page_is_left_in_english(world, settings, provider):
    settings.EMAIL_ENABLED = True
    give_analysis(world.finished, losses=[(30, 1), (2, 2)])
    paths = [
        path for route in all_routes() if not route.is_admin for path in paths_of(route, world)
    ]
    paths += ["/briscola/", "/briscola/rules/", "/chiamata/", "/chiamata/rules/"]
    paths += [f"/learn/chiamata/{step}/" for step in (1, 2, 5)]
    owner, stranger = client_of(world.owner), Client()
    visits = [(owner, path) for path in paths]
    visits += [(stranger, path) for path in paths if path.startswith(("/accounts/", "/tables/"))]
    found, pages = {}, 0
    for client, path in visits:
        with undone(client):
            english = client.get(path)
            if "<html" not in english.text or english.status_code == 404:
                continue
            others = [client.get(prefix + path) for prefix in PREFIXES[1:]]
        assert {other.status_code for other in others} == {english.status_code}, path
        pages += 1
        if words := left_in_english(page.text for page in (english, *others)):
            found[path] = words
    assert found == {}
    assert pages > 35


def test_a_missing_page_says_so_in_each_language(client, db):
    assert left_in_english(client.get(f"{prefix}/nowhere/").text for prefix in PREFIXES) == set()


def test_a_hint_and_the_end_of_a_hand_are_translated(guest):
    match, client = start(guest, Game.BRISCA, players=4), client_of(guest)
    table = match.get_absolute_url()
    form = {"ply": match.ply, "hint": "please"}
    hints = [client.post(f"{prefix}{table}hint/", form, follow=True).text for prefix in PREFIXES]
    for page, opening in zip(hints, ("Hint: ", "Pista: ", "Consiglio: "), strict=True):
        assert opening in page
    assert left_in_english(hints) == set()

    finish_hand(match)
    assert left_in_english(client.get(prefix + table).text for prefix in PREFIXES) == set()


def test_a_phrase_is_read_in_each_readers_language(db, time_machine):
    time_machine.move_to(timezone.now(), tick=False)  # A phrase fades within seconds.
    match, (speaker, *others) = start_with_friends(people=4, players=4)
    table = match.get_absolute_url()
    client_of(speaker).post(f"/es{table}say/", {"ply": match.ply, "phrase": "play_low"})
    pages = [
        BeautifulSoup(client_of(reader).get(prefix + table).text, "html.parser")
        for reader, prefix in zip(others, PREFIXES, strict=True)
    ]
    heard = [page.select_one(".seat__phrase").text for page in pages]
    assert heard == ["Play low!", "¡Echa blanca!", "Vai liscio!"]


@pytest.mark.parametrize(
    ("path", "has_account"),
    [("signup", False), ("signup", True), ("password/reset", True)],
)
def test_each_mail_is_translated(transactional_db, settings, mailoutbox, path, has_account):
    settings.EMAIL_ENABLED = True
    address = "angela@example.org"
    if has_account:
        new_member("Ciro").user.emailaddress_set.create(email=address, verified=True)
    form = {"email": address, "password1": PASSWORD, "password2": PASSWORD}
    for prefix, name in zip(PREFIXES, ("Ángela", "Pepa", "Rocco"), strict=True):
        Client().post(f"{prefix}/accounts/{path}/", form | {"username": name})
    wait_until(lambda: len(mailoutbox) == len(PREFIXES))
    assert left_in_english(f"{mail.subject}\n{mail.body}" for mail in mailoutbox) == set()


@pytest.mark.parametrize(
    ("prefix", "errors"),
    [
        ("/es", ["Escribe un correo válido.", "Necesita al menos 8", "Escribe la misma"]),
        ("/it", ["Scrivi un indirizzo email valido.", "Servono almeno 8", "Scrivi la stessa"]),
    ],
)
def test_the_libraries_errors_are_in_the_sites_own_words(client, db, prefix, errors):
    form = {"username": "Ciro", "email": "ciro@", "password2": "asso"}
    pages = "".join(
        client.post(f"{prefix}/accounts/signup/", form | {"password1": password}).text
        for password in ("re", PASSWORD)
    )
    assert [error for error in errors if error not in pages] == []
