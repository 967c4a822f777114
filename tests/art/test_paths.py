import pytest

from art.paths import paired, parse, shorten, symmetric


@pytest.mark.parametrize(
    ("written", "published"),
    [
        ("M10 10H30V40L10 10Z", "m10 10h20v30l-20-30z"),
        ("M0 0L5 5 10 -5", "m0 0l5 5 5-10"),
        ("M10 10H20ZM15 15H16", "m10 10h10zm5 5h1"),
        ("M0 0C0 5 5 10 10 10S20 5 20 0", "m0 0c0 5 5 10 10 10 5 0 10-5 10-10"),
    ],
)
def test_a_path_is_published_in_relative_steps(written, published):
    assert shorten(written) == published


def test_rounding_does_not_add_up_along_a_path():
    assert shorten("M0 0H1.4H2.8H4.2") == "m0 0h1 2 1"


def test_a_smooth_curve_passes_through_its_points_without_a_kink():
    _, first, middle, last = parse("M0 0R10 20 40 25 50 0")
    assert [step.points[-1] for step in (first, middle, last)] == [10 + 20j, 40 + 25j, 50]
    for before, after in ((first, middle), (middle, last)):
        handle, joint = before.points[-2:]
        turn = (after.points[0] - joint) / (joint - handle)
        assert turn.real > 0
        assert turn.imag == pytest.approx(0)


def test_a_half_outline_is_closed_by_its_mirror_image():
    assert shorten(symmetric("M0 0Q9 1 5 5L0 8")) == shorten("M0 0Q9 1 5 5L0 8 -5 5Q-9 1 0 0Z")


def test_a_paired_path_is_drawn_on_both_sides():
    assert shorten(paired("M2 1L5 3")) == shorten("M2 1L5 3M-2 1L-5 3")


def test_a_point_with_one_coordinate_is_refused():
    with pytest.raises(ValueError, match="shorter"):
        parse("M0 0L5")
