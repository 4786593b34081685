import re

from hypothesis import given
from hypothesis import strategies as st

from appliedin.browser.ids import assign_ids
from appliedin.forms import Field


@given(
    st.lists(
        st.tuples(st.text(max_size=60) | st.sampled_from(["Name", "Name 2", "Other"]), st.text(max_size=9))
    )
)
def test_ids_are_unique_and_need_no_quoting(questions):
    fields = [Field(id="", label=label, section=section) for label, section in questions]
    assign_ids(fields)
    assert len({field.id for field in fields}) == len(fields)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9-]*", field.id) for field in fields)
