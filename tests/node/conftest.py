import pytest

pytest.register_assert_rewrite("tests.node.players", "tests.node.terminal")


def pytest_addoption(parser):
    parser.addoption("--attach", action="store_true", help="use the node of a run that is waiting in --pdb")
