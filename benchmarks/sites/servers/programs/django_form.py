"""A Django form drawn with as_p. Two of its rules are known only to the server."""

from django import forms
from django.core.validators import RegexValidator
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse
from django.urls import path
from django.views.generic import FormView, TemplateView
from hosting import THANKS, configure_django, file_application, host, page

FORM = """<form method="post" enctype="multipart/form-data">{% csrf_token %}{{ form.as_p }}
<input type="submit" value="Submit application"></form>"""
configure_django([], {"form.html": page(FORM), "thanks.html": page(THANKS)})


class ApplicationForm(forms.Form):
    first_name = forms.CharField()
    last_name = forms.CharField()
    email = forms.EmailField()
    phone = forms.CharField(validators=[RegexValidator(r"^\d{10}$", "Enter ten digits and nothing else.")])
    airport = forms.CharField(
        label="Airport you would fly from",
        validators=[RegexValidator(r"^[A-Z]{3}$", "Use the three-letter code.")],
    )
    start = forms.DateField(label="Earliest start date")
    resume = forms.FileField()


class Apply(FormView):
    form_class, template_name, success_url = ApplicationForm, "form.html", "/apply/done"

    def form_valid(self, form: ApplicationForm) -> HttpResponse:
        file_application(form.cleaned_data)
        return super().form_valid(form)


urlpatterns = [
    path("apply", Apply.as_view()),
    path("apply/done", TemplateView.as_view(template_name="thanks.html")),
]
host(get_wsgi_application())
