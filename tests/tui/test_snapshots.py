"""The main screens, as pictures. After a wanted change: pytest tests/tui --snapshot-update"""

import pytest

from tests.support.pictures import PICTURES, posed


@pytest.mark.parametrize("name", PICTURES)
def test_the_screen_looks_as_it_did(name, snap_compare, tmp_path):
    app, size, pose = posed(name, tmp_path)
    assert snap_compare(app, terminal_size=size, run_before=pose)
