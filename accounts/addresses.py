"""`User.email` is a copy of one of the account's `EmailAddress` rows, whichever is edited.

Several accounts may give one address. Only the one that confirms it holds it.
"""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.signals import email_confirmed
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.models import User


def holder_of(email: str) -> User | None:
    """The account that has confirmed this address, and not been given another since."""
    email = email.lower()
    holders = User.objects.filter(emailaddress__email=email, emailaddress__verified=True)
    return holders.filter(email=email).first()


def accounts_giving(email: str, most: int) -> list[User]:
    """Its holder first, and then the oldest, so that no newcomer can crowd anybody out."""
    email = email.lower()
    rows = EmailAddress.objects.filter(email=email).values("user")
    ids = rows.union(User.objects.filter(email=email).values("pk"))
    holder = holder_of(email)
    oldest = User.objects.filter(pk__in=ids).order_by("pk")[:most]
    others = [user for user in oldest if user != holder]
    return [holder, *others][:most] if holder else others


@receiver(email_confirmed)
@transaction.atomic
def keep_only(email_address: EmailAddress, **kwargs: Any) -> None:
    _addresses_of(email_address.user_id).exclude(pk=email_address.pk).delete()
    email_address.primary = True
    email_address.save()


@receiver([post_save, post_delete], sender=EmailAddress)
def copy_to_user(instance: EmailAddress, **kwargs: Any) -> None:
    email = _current_email(instance.user_id)
    User.objects.filter(pk=instance.user_id).update(email=email)
    if EmailAddress.user.is_cached(instance):
        instance.user.email = email


@receiver(post_save, sender=User)
def copy_from_user(
    instance: User, created: bool, update_fields: frozenset[str] | None, **kwargs: Any
) -> None:
    """Not for a new user, whose row allauth insists on making itself."""
    if created or (update_fields is not None and "email" not in update_fields):
        return
    if not instance.email:
        _addresses_of(instance.pk).delete()
    elif instance.email != _current_email(instance.pk):
        with transaction.atomic():
            keep_only(EmailAddress.objects.get_or_create(user=instance, email=instance.email)[0])


def _current_email(user_id: int) -> str:
    best = _addresses_of(user_id).order_by("-primary", "-verified", "-pk").first()
    return best.email if best else ""


def _addresses_of(user_id: int) -> QuerySet[EmailAddress]:
    addresses: QuerySet[EmailAddress] = EmailAddress.objects.filter(user_id=user_id)
    return addresses
