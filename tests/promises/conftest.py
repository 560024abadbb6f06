import pytest

from promises.release import build_copy


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    return build_copy("course", tmp_path_factory.mktemp("promises"))


@pytest.fixture(scope="session")
def annex(tmp_path_factory):
    return build_copy("annex", tmp_path_factory.mktemp("promises"))
