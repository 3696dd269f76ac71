import gc

from hypothesis import settings
from hypothesis.internal.conjecture import providers

settings.register_profile("steady", derandomize=True, deadline=None, database=None)
settings.load_profile("steady")
# Hypothesis mixes in constants from whichever of our modules are loaded, which depends on the tests that a worker has
# run before. Its examples would then differ from run to run, in spite of ``derandomize``.
providers.is_local_module_file = lambda path: False


def pytest_collection_finish():
    """The modules and the collected tests are here to stay, so the garbage collector need not look through them."""
    gc.freeze()
    gc.set_threshold(5000, 10, 10)
