"""The pytest plugin's options. Every pytest run imports this, so it imports nothing itself.

PYTEST_DONT_REWRITE
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    import pytest

VALUE_OPTIONS = ("oracle", "target", "previous", "baseline", "corpus")


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("yieldcheck", "generator conformance").addoption
    add("--yieldcheck", action="store_true", help="also run yieldcheck's corpus, one item per case")
    add("--yieldcheck-oracle", metavar="T", help="the side taken as right (default: cpython)")
    add("--yieldcheck-target", metavar="T", help="the side under test (default: vm)")
    add("--yieldcheck-previous", metavar="T", help="an earlier build of the target")
    add("--yieldcheck-baseline", metavar="FILE", help="a TOML file of known divergences")
    add("--yieldcheck-corpus", metavar="DIR", action="append", help="also run these scripts")


def pytest_configure(config: pytest.Config) -> None:
    """Any of the options asks for the corpus."""
    given = [config.getoption(f"yieldcheck_{name}") for name in VALUE_OPTIONS]
    if config.getoption("yieldcheck") or any(value is not None for value in given):
        from yieldcheck.pytest_plugin.hooks import Hooks

        config.addinivalue_line("markers", "yieldcheck: an item of yieldcheck's corpus")
        config.pluginmanager.register(Hooks(), "yieldcheck-corpus")
