import re

import pytest
from django.core.management import CommandError, call_command


def test_it_prints_score_and_interval(capsys):
    call_command("arena", "medium", "easy", "--players=4", "--partner=easy", "--hands=4")
    assert re.fullmatch(
        r"medium and easy v easy and easy, briscola: "
        r"score [\d.]+ ±[\d.]+ over 4 hands, [\d.]+ points a hand\n",
        capsys.readouterr().out,
    )


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ("--players=3 --hands=6", r"medium v easy v easy, briscola: score [\d.]+ ±"),
        ("--players=6 --hands=4", r"medium and medium and medium v easy and .*: score [\d.]+ ±"),
        ("--game=chiamata --hands=10", r"medium( v easy){4}, chiamata: [+-][\d.]+ ±.* game points"),
    ],
)
def test_it_plays_at_every_table(capsys, options, line):
    call_command("arena", "medium", "easy", *options.split())
    assert re.match(line, capsys.readouterr().out)


def test_signs_change_how_medium_plays(capsys):
    for options in ([], ["--signs"]):
        call_command("arena", "medium", "easy", "--players=4", "--hands=20", *options)
    without, with_signs = capsys.readouterr().out.splitlines()
    assert without != with_signs


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--hands=2", "4 or more"),
        ("--hands=7", "even"),
        ("--partner=easy", "needs --players 4"),
        ("--signs", "needs --players 4"),
        ("--players=5", "five play chiamata"),
    ],
)
def test_a_senseless_option_is_refused(option, message):
    with pytest.raises(CommandError, match=message):
        call_command("arena", "easy", "easy", option)
