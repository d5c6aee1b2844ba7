from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.engine.changes import apply_changes, changes_between

keys = st.sampled_from("abc")
values = st.recursive(
    st.none() | st.integers(0, 2) | keys,
    lambda inner: st.lists(inner, max_size=9) | st.dictionaries(keys, inner),
    max_leaves=30,
)
states = st.dictionaries(keys, values | st.lists(st.integers(0, 1), min_size=5, max_size=9))


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(states, states)
def test_changes_lead_from_any_state_to_any_other(old, new):
    rebuilt = deepcopy(old)
    apply_changes(rebuilt, changes_between(old, new))
    assert rebuilt == new


def test_a_small_change_to_a_long_list_is_small():
    old = {"bag": list(range(100)), "log": list(range(100))}
    new = {"bag": list(range(97)), "log": [-1, *range(1, 101)]}
    assert changes_between(old, new) == [[["bag", 97]], [["log", 0], -1], [["log", 100], 100]]
