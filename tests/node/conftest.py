import pytest

pytest.register_assert_rewrite("tests.node.players", "tests.node.terminal")
