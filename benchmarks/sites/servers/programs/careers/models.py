"""The form page of the Wagtail site."""

from django import forms
from django.db import models
from hosting import file_application
from modelcluster.fields import ParentalKey
from wagtail.contrib.forms.forms import FormBuilder
from wagtail.contrib.forms.models import FORM_FIELD_CHOICES, AbstractForm, AbstractFormField


class FormField(AbstractFormField):
    page = ParentalKey("FormPage", on_delete=models.CASCADE, related_name="form_fields")
    field_type = models.CharField(max_length=16, choices=[*FORM_FIELD_CHOICES, ("file", "File")])


class BuilderWithFiles(FormBuilder):
    def create_file_field(self, field: FormField, options: dict[str, object]) -> forms.FileField:
        return forms.FileField(**options)


class FormPage(AbstractForm):
    form_builder = BuilderWithFiles

    def process_form_submission(self, form: forms.Form) -> None:
        file_application(form.cleaned_data)
