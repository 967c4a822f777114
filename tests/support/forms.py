"""Sending a page's own form as a browser does, through the test client."""

from copy import deepcopy

from bs4 import BeautifulSoup
from django.test import Client


def button_on(client, path, label):
    page = BeautifulSoup(client.get(path, follow=True).content, "html.parser")
    return next(each for each in page.select("button") if each.text.strip() == label)


def fields_of(form):
    unchecked = form.select("[type=radio]:not([checked]), [type=checkbox]:not([checked])")
    inputs = (each for each in form.select("input[name]") if each not in unchecked)
    return {each["name"]: each.get("value", "on" * each.has_attr("checked")) for each in inputs}


def form_of(button):
    page = list(button.parents)[-1]
    return page.find(id=button["form"]) if button.get("form") else button.find_parent("form")


def press(client, button, path="", headers=None, **typed):
    """`path` is the page's own, for a form with no action."""
    form = form_of(button)
    pressed = {button["name"]: button.get("value", "")} if button.get("name") else {}
    action = button.get("formaction") or form.get("action") or path
    return client.post(action, fields_of(form) | pressed | typed, headers=headers)


def twin_of(client):
    """The same browser at this moment, which will not see the answers that `client` gets."""
    twin = Client(enforce_csrf_checks=True)
    twin.cookies = deepcopy(client.cookies)
    return twin
