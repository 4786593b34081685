from appliedin.postings.fit import Fit, Requirement
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.bullet_order import lead_with
from appliedin.postings.scoring.score import Scorer
from appliedin.resume.edits import Tailoring
from appliedin.resume.schema import Skill
from appliedin.resume.tailoring import tailored
from tests.resume.render.samples import saying


def asking(*needs):
    return Fit(
        score=70, requirements=[Requirement(text=need) if isinstance(need, str) else need for need in needs]
    )


def test_each_role_leads_with_what_the_posting_asks_for(resume):
    description = "Requirements:\n- Experience with Apache Kafka\n- AWS\nNice to have:\n- Terraform"
    posting = Posting(title="Data Engineer", description=description)
    tailoring = lead_with(resume, Scorer(resume).fit(posting), posting)
    result = tailored(resume, tailoring)
    assert "Kafka" in result.work[0].highlights[0] and "AWS" in result.work[1].highlights[0]
    assert result.skills[1].keywords[:3] == ["Kafka", "AWS", "Terraform"]
    assert "Kafka" in tailoring.serves["work.0.2"]
    assert tailoring.edits == []


def test_a_must_have_comes_before_a_nice_to_have():
    resume = saying("Filed the post", "Ran Kubernetes", "Ran Kafka")
    fit = asking(Requirement(text="Kubernetes", must=False), "Kafka")
    assert lead_with(resume, fit, Posting()).order["work.0"] == [2, 1, 0]


def test_a_models_evidence_counts_without_a_word_in_common(resume):
    fit = asking(Requirement(text="Grows colleagues", evidence="mentored 2 junior engineers"))
    assert lead_with(resume, fit, Posting()).order["work.0"][0] == 3


def test_nothing_moves_for_nothing():
    resume = saying("Filed the post", "Built scalable systems in a strong team", "Paid the engineers")
    assert (
        lead_with(resume, asking("Scala", "Strong experience"), Posting(title="Backend Engineer"))
        == Tailoring()
    )


def test_a_bullet_stays_under_the_one_that_it_continues():
    resume = saying("Filed the post", "Rebuilt the stock list", "This moved reports to Tableau")
    assert lead_with(resume, asking("Tableau"), Posting()).order["work.0"] == [1, 2, 0]
    resume = saying("Filed the post", "For the port authority:", "Counted crates", "Drew Tableau charts")
    assert lead_with(resume, asking("Tableau"), Posting()).order["work.0"] == [1, 2, 3, 0]


def test_a_flat_list_of_skills_is_ordered_too():
    resume = saying()
    resume.skills = [Skill(name=name) for name in ("Filing", "Payroll", "Excel")]
    tailoring = lead_with(
        resume, asking("Advanced Excel"), Posting(description="You will help with payroll.")
    )
    assert [skill.name for skill in tailored(resume, tailoring).skills] == ["Excel", "Payroll", "Filing"]


def test_a_vague_line_sinks_though_it_has_the_postings_words():
    resume = saying("Handled various payroll tasks as needed", "Filed the post", "Cut payroll errors by 30%")
    assert lead_with(resume, asking("Payroll"), Posting()).order["work.0"] == [2, 1, 0]


def test_a_bare_mention_does_not_pass_a_relevant_result():
    resume = saying("Cut payroll errors by 30%", "Did payroll and benefits")
    assert lead_with(resume, asking("Payroll", "Benefits"), Posting()).order == {}
