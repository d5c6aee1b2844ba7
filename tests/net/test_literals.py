import msgspec
import pytest
import serpent
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gamenight.net import literals

TEXT = st.text() | st.text("'\"\\\n\0(),]Noneф😀é")
DATA = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | TEXT,
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(TEXT, inner),
    max_leaves=12,
)
LONG = "x" * 2000


@settings(derandomize=True, max_examples=200, deadline=None)
@given(value=DATA, indent=st.booleans())
@example(value=["\\ф", "\\u0444", "'\"", (1,), (), 10**40, 1e-7], indent=False)
def test_what_serpent_writes_is_read_as_it_was_sent(value, indent):
    read = literals.loads(serpent.dumps((LONG, value), indent=indent))
    assert msgspec.json.encode(read, order="sorted") == msgspec.json.encode(
        [LONG, value], order="sorted"
    )


def test_only_a_short_body_may_hold_a_set():
    assert literals.loads(serpent.dumps(("x", {"a"}))) == ("x", {"a"})
    with pytest.raises(ValueError):
        literals.loads(serpent.dumps((LONG, {"a"})))


@pytest.mark.parametrize("rest", ["'a", "'a' 'b')", "\0)", "1+1)", "'\\x')", "'\\udfff')", "x)"])
def test_what_is_no_literal_is_refused(rest):
    with pytest.raises(ValueError):
        literals.loads(f"('{LONG}', {rest}".encode())
