import gc


def pytest_collection_finish():
    """The modules and the collected tests are here to stay, so the garbage collector need not look through them."""
    gc.freeze()
    gc.set_threshold(5000, 10, 10)
