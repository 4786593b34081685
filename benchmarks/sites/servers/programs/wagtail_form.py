"""A page made with Wagtail's form builder, extended with a file field as its manual describes."""

from collections import defaultdict

from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.urls import include, path
from hosting import THANKS, configure_django, host, page

FORM = """{% load wagtailcore_tags %}
<form action="{% pageurl page %}" method="POST" enctype="multipart/form-data">
{% csrf_token %}{{ form.as_div }}<input type="submit"></form>"""
QUESTIONS = [
    ("Full name", "singleline", ""),
    ("Email", "email", ""),
    ("Are you legally authorized to work in the United States?", "radio", "Yes,No"),
    ("Which team would you like to join?", "dropdown", "Data,Infrastructure,Payments"),
    ("Which on-call shifts could you cover?", "checkboxes", "Daytime,Evenings,Nights,Weekends"),
    ("Resume", "file", ""),
    ("I agree to the privacy policy", "checkbox", ""),
]


class NoMigrations(defaultdict[str, None]):
    """Tables are made straight from the models, which is many times quicker."""

    def __contains__(self, app: object) -> bool:
        return True


configure_django(
    [
        *("careers", "wagtail.contrib.forms", "wagtail.users", "wagtail.search", "wagtail.admin", "wagtail"),
        *("taggit", "django.contrib.auth", "django.contrib.contenttypes"),
    ],
    {"careers/form_page.html": page(FORM), "careers/form_page_landing.html": page(THANKS)},
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "site.db"}},
    MIGRATION_MODULES=NoMigrations(lambda: None),
    STATIC_URL="/static/",
    WAGTAIL_ENABLE_UPDATE_CHECK=False,
    WAGTAILSEARCH_BACKENDS={"default": {"BACKEND": "wagtail.search.backends.database", "AUTO_UPDATE": False}},
)


def publish() -> None:
    from careers.models import FormField, FormPage
    from wagtail.models import Locale, Page, Site

    call_command("migrate", run_syncdb=True, verbosity=0)
    Locale.objects.create(language_code="en")
    home = Page.add_root(title="Root").add_child(instance=Page(title="Home"))
    Site.objects.create(hostname="127.0.0.1", root_page=home, is_default_site=True)
    form = home.add_child(instance=FormPage(title="Apply", slug="apply"))
    for order, (label, kind, choices) in enumerate(QUESTIONS):
        FormField.objects.create(page=form, sort_order=order, label=label, field_type=kind, choices=choices)


urlpatterns = [path("", include("wagtail.urls"))]
publish()
host(get_wsgi_application())
