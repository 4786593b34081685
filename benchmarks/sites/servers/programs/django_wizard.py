"""A django-formtools wizard of three steps in its own template, with the resume on the last."""

from django import forms
from django.core.files.storage import FileSystemStorage
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse
from django.urls import path
from formtools.wizard.views import SessionWizardView
from hosting import THANKS, configure_django, file_application, host, page

YES_NO = [("yes", "Yes"), ("no", "No")]
WIZARD = """<p>Step {{ wizard.steps.step1 }} of {{ wizard.steps.count }}</p>
<form method="post" enctype="multipart/form-data">{% include "formtools/wizard/wizard_form.html" %}</form>"""
configure_django(["formtools"], {"wizard.html": page(WIZARD)})


class Contact(forms.Form):
    first_name = forms.CharField()
    last_name = forms.CharField()
    email = forms.EmailField()


class WorkRights(forms.Form):
    authorized = forms.ChoiceField(
        label="Are you legally authorized to work in the United States?",
        choices=YES_NO,
        widget=forms.RadioSelect,
    )
    sponsorship = forms.ChoiceField(
        label="Will you now or in the future require visa sponsorship?", choices=[("", "---------"), *YES_NO]
    )


class Documents(forms.Form):
    resume = forms.FileField()


class Apply(SessionWizardView):
    template_name, file_storage = "wizard.html", FileSystemStorage("uploads")

    def done(self, form_list: list[forms.Form], **_: object) -> HttpResponse:
        file_application({name: value for form in form_list for name, value in form.cleaned_data.items()})
        return HttpResponse(page(THANKS))


urlpatterns = [path("apply", Apply.as_view([Contact, WorkRights, Documents]))]
host(get_wsgi_application())
