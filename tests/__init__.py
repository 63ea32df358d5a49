import pytest

# So that an `assert` in a helper shows its values too.
pytest.register_assert_rewrite(
    *(f"tests.{folder}" for folder in ("deploy", "harness", "releases", "stress", "unit"))
)
