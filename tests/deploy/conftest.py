def pytest_addoption(parser):
    parser.addoption("--attach", action="store_true", help="go on with the emulated guest of another run")
