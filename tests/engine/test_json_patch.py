"""A patch makes one JSON text of another, exactly, and is small when they are alike."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.json import decode, encode

from gamenight.engine.json_patch import operations, patched, text_of
from tests.support.junk import SEEDED
from tests.support.patch_vectors import VECTORS
from tests.support.patches import applied

KEYS = ["", "~", "/", "~0", "~1", "a/b", "__proto__", '"', "\\", "%s", "\n", "0", "01", "ё😀", "a"]
# Only what is long is looked into, so some of these are.
LEAVES = [None, True, False, 0, 1, 1.0, 0.0, -0.0, 1e300, 10**70, "", "1", '"],[', "%d", "x" * 70]
LONG = "a text that is far too long to be worth sending again " * 3

ANY_JSON = st.recursive(
    st.sampled_from(LEAVES) | st.integers() | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(KEYS) | st.text(), inner),
    max_leaves=12,
)


def made_up(rng, depth):
    kind, size = rng.randrange(5) if depth else 0, rng.randrange(9)
    if kind == 0:
        return rng.choice(LEAVES)
    if kind == 1:
        return [f"{rng.randrange(60)} {LONG[:40]}" for _ in range(size * 2)]
    if kind == 2:
        return [made_up(rng, depth - 1) for _ in range(size)]
    return {key: made_up(rng, depth - 1) for key in rng.sample(KEYS, size)}


def near_copy(value, rng):
    """Members come, go, are doubled, change places and are altered."""
    if not isinstance(value, dict | list) or rng.random() < 0.03:
        return made_up(rng, rng.randrange(2)) if rng.random() < 0.2 else value
    is_list = isinstance(value, list)
    members = [
        (key, near_copy(item, rng) if rng.random() < 0.4 else item)
        for key, item in (enumerate(value) if is_list else value.items())
    ]
    for edit in rng.choices(["add", "remove", "double", "move"], k=rng.choice([0, 0, 1, 1, 3])):
        if edit == "add" or not members:
            member = rng.choice(KEYS), made_up(rng, 1)
        else:
            at = rng.randrange(len(members))
            member = members[at] if edit == "double" else members.pop(at)
        if edit != "remove":
            members.insert(rng.randint(0, len(members)), member)
    return [item for _, item in members] if is_list else dict(members)


def patch_between(old, new):
    return json.loads(b"[%s]" % operations(encode(old), encode(new)))


def check(old, new):
    """Texts are compared, since Python takes 1 for true and ignores the order of keys."""
    texts = encode(old), encode(new)
    found = [operations(*texts)]
    if isinstance(old, list) and isinstance(new, list):
        items = tuple(map(encode, old)), tuple(map(encode, new))
        assert tuple(map(text_of, items)) == texts
        found += [operations(*items), operations(items[0], texts[1])]
    assert all(bool(text) == (texts[0] != texts[1]) for text in found[:2])
    for text in set(found):
        assert len(text) <= len(b'[2,"",]' + texts[1])
        assert encode(applied(old, json.loads(b"[%s]" % text))) == texts[1]
        assert encode(patched(decode(texts[0]), decode(b"[%s]" % text))) == texts[1]


@settings(SEEDED, max_examples=30)
@given(ANY_JSON, ANY_JSON)
def test_a_patch_makes_any_document_of_any_other(old, new):
    check(old, new)
    check({"kept": LONG, "it": old}, {"kept": LONG, "it": new})


@settings(SEEDED, max_examples=100)
@given(st.randoms(use_true_random=True))
def test_a_patch_makes_a_near_copy_of_a_document(rng):
    for _ in range(10):
        old = made_up(rng, rng.randint(1, 3))
        check(old, near_copy(old, rng))


@pytest.mark.parametrize(("old", "new"), [(1, True), (0, False), (1, 1.0), (0.0, -0.0), (1, "1")])
def test_values_that_python_takes_for_equal_are_told_apart(old, new):
    assert encode(patch_between([LONG, old], [LONG, new])) == encode([[2, "/1", new]])


@pytest.mark.parametrize("key", KEYS)
def test_a_change_under_any_key_is_one_small_operation(key):
    old, new = ({key: {"kept": LONG, key: value}} for value in (1, 2))
    step = "/" + key.replace("~", "~0").replace("/", "~1")
    assert patch_between(old, new) == [[2, step + step, 2]]


def test_keys_that_only_change_places_end_up_in_their_new_order():
    check({"a": LONG, "b": 1}, {"b": 1, "a": LONG})
    check({"a": LONG}, {"new": 1, "a": LONG})


def test_a_list_that_shifts_costs_only_what_came_and_went():
    chat = [{"text": f"remark number {number}"} for number in range(51)]
    assert patch_between(chat[:50], chat[1:]) == [[1, "/0"], [0, "/49", chat[50]]]
    assert patch_between(chat[1:], chat) == [[0, "/0", chat[0]]]
    assert patch_between(chat, chat[:20] + chat[21:]) == [[1, "/20"]]


def test_a_list_of_items_that_are_alike_is_changed_in_place():
    down, up = {"state": "down"}, {"state": "up"}
    assert patch_between([down] * 30, [down] * 7 + [up] + [down] * 22) == [[2, "/7", up]]


def test_a_patch_may_be_made_for_a_part_of_a_document():
    assert operations(encode([LONG, 1]), encode([LONG, 2]), b"/view") == b'[2,"/view/1",2]'


def test_a_number_too_large_for_a_float_is_patched_like_any_other():
    check([LONG, 10**400], [LONG, 10**400 + 1])


@pytest.mark.parametrize(("old", "patch", "new"), VECTORS)
def test_python_applies_the_patches_that_the_page_does(old, patch, new):
    assert encode(applied(decode(old), patch)).decode() == new
    assert encode(patched(decode(old), decode(encode(patch)))).decode() == new


@pytest.mark.parametrize(
    "operation",
    [
        [],
        None,
        [2, "/list"],
        [2, "/list", 1, 2],
        [0, "/list/0"],
        [3, "/list", 1],
        ["add", "/list", 1],
        [2, 7, 1],
        [1, ""],
        [1, "/nothing"],
        [2, "/nothing/deeper", 1],
        [2, "/list/2", 1],
        [2, "/list/first", 1],
        [0, f"/list/{10**30}", 1],
        [2, "/text/0", "x"],
    ],
    ids=str,
)
def test_a_patch_that_does_not_fit_is_a_value_error(operation):
    with pytest.raises(ValueError):
        patched({"list": [1, 2], "text": "ab"}, [operation])
