"""A name in a tournament is reported against whoever answers for it, in staff's one queue."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.limits import rate_limited
from accounts.models import Player
from accounts.players import ensure_player
from accounts.refusals import MembersOnlyError
from moderation import reports
from moderation.forms import ReportForm
from moderation.models import Reason
from tournaments.access import tournament_at
from tournaments.reported_names import Name, names_in
from tournaments.state import TournamentState


class NameReportForm(forms.Form):
    reported = forms.ChoiceField(
        label=gettext_lazy("Which name is offensive or misleading?"),
        error_messages={"invalid_choice": gettext_lazy("That name has just been changed.")},
    )
    note = ReportForm.base_fields["note"]

    def __init__(self, *args: Any, names: list[Name], member: Player) -> None:
        super().__init__(*args)
        self.member = member
        self.names = {f"{name.entry or 0} {name.text}": name for name in names}
        field = self.fields["reported"]
        assert isinstance(field, forms.ChoiceField)
        field.widget.attrs["translate"] = "no"
        field.choices = [("", ""), *((key, _label(name)) for key, name in self.names.items())]

    def clean_reported(self) -> tuple[Player, str]:
        name = self.names[self.cleaned_data["reported"]]
        author = Player.objects.filter(pk=name.author_id or 0).first()
        if author is None:
            raise forms.ValidationError(
                _("Whoever typed that name has left. Tell whoever runs this site about it.")
            )
        if author == self.member:
            raise forms.ValidationError(_("You answer for that name, and can change it yourself."))
        return author, name.text


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limited("report")
def report(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    tournament = tournament_at(tournament_id)
    if not request.user.is_authenticated:
        raise MembersOnlyError(_("Sign in to report a name."))
    answers = request.POST if request.method == "POST" else None
    member = ensure_player(request) if answers is not None else Player()
    form = NameReportForm(answers, names=names_in(TournamentState.of(tournament)), member=member)
    if not form.is_valid():
        status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
        context = {"form": form, "tournament": tournament}
        return render(request, "pages/tournament_report.html", context, status=status)
    author, name = form.cleaned_data["reported"]
    subject = reports.Subject(author, name, tournament=tournament.pk)
    reports.report(member, subject, Reason.NAME, form.cleaned_data["note"])
    messages.success(request, _("Thank you. Staff will look into it."))
    return redirect(tournament)


def _label(name: Name) -> str:
    if name.entry is None:
        return name.text
    return _("%(name)s (entry %(number)d)") % {"name": name.text, "number": name.entry}
