import pytest

from leaderboard.links import entering
from leaderboard.links.verdicts import who_beat_whom
from leaderboard.marks import Mark
from tests.leaderboard.support import EASY, end_with, give_par
from tests.support.people import client_of
from tests.support.tables import soup_of
from tests.support.waiting import told

HIGH, CLOSE, LOW = Mark(300, 70), Mark(300, 65), Mark(0, 40)


@pytest.mark.parametrize(
    ("own", "others", "words"),
    [
        (HIGH, [], ""),
        (None, [HIGH], ""),
        (LOW, [HIGH, CLOSE], "A and B beat you."),
        (CLOSE, [HIGH, CLOSE, LOW], "A beat you. You tied with B. You beat C."),
        (HIGH, [CLOSE], "You beat A. The scores were level, so card points decided."),
        (None, [HIGH, CLOSE, LOW], "A beat B and C."),
        (None, [HIGH, HIGH, LOW], "A and B beat C."),
        (None, [LOW, LOW], "A and B tied."),
    ],
)
def test_who_beat_whom(own, others, words):
    assert " ".join(who_beat_whom(own, list(zip("ABC", others, strict=False)))) == words


def test_the_page_says_it_to_each_and_answers_share_one_row(clock, client, ana, beppe, carla):
    link = entering.make(ana, "", EASY)
    give_par(link.challenge, 70, 65)
    end_with(link.opener, [77, 43, 89])
    end_with(entering.enter(beppe, "", link), [50, 50])
    end_with(entering.enter(carla, "", link), [90, 90])
    assert told(ana)[0] == "Carla has played your cards | Briscola · Easy · 1 more new score"
    pages = [soup_of(each.get(link.get_absolute_url())) for each in (client_of(ana), client)]
    assert [" ".join(page.select_one(".link-verdict").text.split()) for page in pages] == [
        "Carla beat you. You beat Beppe.",
        "Carla beat Ana and Beppe.",
    ]
