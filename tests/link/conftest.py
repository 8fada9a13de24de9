import pytest

from tests.link.wifi import Wifi


@pytest.fixture
def wifi():
    with Wifi() as network:
        yield network
