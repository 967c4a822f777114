import pytest
from django.test import Client

from accounts.models import User
from moderation.forms import BarredWordForm
from moderation.models import BarredWord
from tests.support.people import PASSWORD, client_of

pytestmark = pytest.mark.django_db

ABUSIVE = """
    Vaffanculo vaffanculo99 CAZZO Cazzo_77 c.a.z.z.o c4zz0 caaazzzo TestaDiCazzo testadicazzo
    PorcoDio Putá La_Puta hijodeputa Gilipollas Cabrón Coño xXfuckXx F_u_c_k BigCunt Sh1t HeilHitler
    \u0441azzo Merda1 Stronzo \u041c\u0415RD\u0410 STRONZ0 HlTLER
"""
POSING = """
    Moderatore Moderatore1 Admin_Ana AnaAdmin 4dmin Staff.Luca ModeradoraEva \u0410dmin2
    \u0391D\u039c\u0399\u039d2
"""
INNOCENT = """
    Scunthorpe Cazzola Cazorla Disputa Deputato Computo Cipolla Penélope Concha Dick Verga Nazir
    Nazionale Troiano Figaro Fighetti Culotta Mariconda Badminton Staffan Stafford Nigeria Cono
    Matsushita Hitchcock Assunta Pedro Torpedo Merdan Pollastri Essex Therapist Bitchener Minchin
"""


def is_refused(name):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    Client().post("/accounts/signup/", form)
    return not User.objects.filter(username=name).exists()


def test_abusive_and_posing_names_are_refused_however_they_are_spelt():
    assert [name for name in (ABUSIVE + POSING).split() if not is_refused(name)] == []


def test_innocent_names_that_contain_such_letters_pass():
    assert [name for name in INNOCENT.split() if is_refused(name)] == []


def test_nicknames_and_leagues_obey_the_same_list(client, member):
    seeking = client.post("/play/find/", {"game": "brisca", "players": 2, "nickname": "la puta"})
    assert (seeking.status_code, "not allowed" in seeking.text) == (400, True)
    founder = client_of(member)
    assert "not allowed" in founder.post("/leagues/new/", {"name": "Gli stronzi di merda"}).text
    assert founder.post("/leagues/new/", {"name": "Staff del bar"}).status_code == 302


def test_staff_extend_the_list_for_new_names_only(member):
    BarredWord.objects.create(word="ángela"), BarredWord.objects.create(word="a.*b(", anywhere=True)
    BarredWord.objects.create(word="tonto", anywhere=True)
    assert [is_refused(name) for name in ("Angela_2", "Angelas", "eltontodel")] == [
        True,
        False,
        True,
    ]
    assert client_of(member).get("/profile/").status_code == 200


@pytest.mark.parametrize("word", [{"word": "..."}, {"word": "an", "anywhere": "on"}])
def test_a_word_that_would_refuse_everybody_is_not_taken(word):
    assert not BarredWordForm(word).is_valid()
