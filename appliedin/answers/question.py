"""A field, taken apart for the readers."""

from dataclasses import dataclass, replace
from functools import cached_property

from appliedin.answers.context import Context
from appliedin.answers.employers import without_employer
from appliedin.answers.foreign import in_english
from appliedin.answers.framing import Framed, unframe
from appliedin.answers.words import Words, has, listed_in, plain, rx
from appliedin.forms import Field

MAX_READ = 2_000  # Characters of a label or its help that the readers parse. A longer label is the person's.

SOMEONE_ELSE = listed_in("whose.someone_else")
_OTHER_SECTION = (
    rf"{SOMEONE_ELSE}|referr(?:al|ed)|(?:previous|former|prior|past|last|current|recent) (?:employ\w+|"
    r"address\w*|manager|job)|(?:employment|work|job|address|career) (?:history|experience)|"
    r"(?:employer|school|company|manager) (?:\d+|details|information|contact|address)|"
    r"^(?:your )?(?:education\w*(?: history| background)?|experience|employment|employer|school|manager|"
    r"(?:high school|college|university)(?: (?:or )?(?:college|university))?|"
    r"family|(?:certificat\w+|licen[sc]e|project|publication|award|bank|language|skill)s?)(?: \d+)?$|"
    r"birth ?place|place of birth"
)
_ONLY_THE_APPLICANT = listed_in("questions.question_only_the_applicant")
_OTHER_HELP = (
    rf"(?:{SOMEONE_ELSE}|manager|referrer)s? (?:\w+ )?(?:name|phone|email|number|address)|"
    rf"(?:of|for) (?:your|the|a|an|this) (?:\w+ )?(?:{SOMEONE_ELSE}|manager|employer|person who)|their|"
    r"his or her|someone (?:who|we)"
)


@dataclass(frozen=True)
class Question:
    field: Field
    context: Context
    company: str
    countries: tuple[str, ...]  # The job's.

    @classmethod
    def of(cls, field: Field, context: Context) -> "Question":
        return cls(field, context, context.posting.company, context.countries)

    @cached_property
    def framed(self) -> Framed:
        label = self.field.label
        return unframe(label) if len(label) <= MAX_READ else Framed(plain(label), "", "", "")

    @property
    def ask(self) -> str:
        return self.framed.ask

    @cached_property
    def help(self) -> str:
        return plain(self.field.help[:MAX_READ])

    @cached_property
    def aside(self) -> str:
        """What is said around the question."""
        return " ".join(filter(None, (self.framed.aside, self.framed.examples, in_english(self.help))))

    @cached_property
    def hint(self) -> str:
        return plain(rx(r"(?<=[a-z])(?=[A-Z\d])").sub(" ", self.field.hint[:MAX_READ]))

    @property
    def _heading(self) -> str:
        """The section, where it can say whom the field is about."""
        section, title = plain(self.field.section[:MAX_READ]), plain(self.context.posting.title)
        is_title = section.startswith(("apply ", "application for ")) or (title and title in section)
        # A heading often runs on above questions that have nothing to do with it.
        is_own_link = has("linkedin|github|portfolio", self.ask) and has("education|experience", section)
        return "" if is_title or is_own_link or has(_ONLY_THE_APPLICANT, self.ask) else section

    @cached_property
    def about_others(self) -> bool:
        """Its place on the form makes it about another person, an employer or a school."""
        return (
            self.field.group is not None
            or has(_OTHER_SECTION, self._heading)
            or has(rf"{SOMEONE_ELSE}|ref \d", self.hint)
            or has(_OTHER_HELP, self.help)
            or has(SOMEONE_ELSE, self.framed.aside)
            or self._points_back
        )

    @property
    def _points_back(self) -> bool:
        """After a statement, "the address" is the one that it spoke of."""
        return bool(self.framed.aside) and has(r"^what is the (?:\w+ ){0,2}\w+$", self.ask)

    @property
    def is_yes_no(self) -> bool:
        polite = rx(
            r"(?:can|could|would|will) you (?:please |kindly )?(?:provide|share|give|list|enter|confirm|"
            r"specify|indicate)"
        )
        opener = rx(r"(?:do|does|did|are|is|am|was|were|have|has|can|could|will|would|may|should)\b")
        return bool(opener.match(self.ask)) and not polite.match(self.ask)

    def reworded(self, label: str) -> "Question":
        """The same control and options under a plain label, which no answer to this field belongs to."""
        return replace(self, field=self.field.model_copy(update={"label": label, "help": "", "id": ""}))

    def words(self) -> Words:
        return Words(self.ask)

    def words_with_employer(self, *, guess: bool = True) -> Words:
        """With the employer's name turned into the word EMPLOYER."""
        return Words(without_employer(self.ask, self.company, self.field.label if guess else ""))
