"""Fetching the pages' libraries, with a stand-in for npm."""

import base64
import hashlib
import io
import sys
import tarfile
from dataclasses import replace

import pytest

import hatch_build


@pytest.fixture
def library(tmp_path, monkeypatch):
    archive = tmp_path / "published"
    with tarfile.open(archive, "w:gz") as tar:
        for name in ("LICENSE", "lit-html.js", "README.md"):
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(name)
            tar.addfile(member, io.BytesIO(name.encode()))
    npm = f"import shutil; shutil.copy({str(archive)!r}, 'packed.tgz')"
    monkeypatch.setattr(hatch_build, "_npm", lambda: [sys.executable, "-c", npm])
    sha512 = base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode()
    return replace(hatch_build.LIT_HTML, sha512=sha512, folder=tmp_path / "vendor")


def test_only_the_wanted_files_are_kept_with_their_licence(library):
    assert hatch_build.fetch_all((library,)) == []
    assert sorted(path.name for path in library.folder.glob("[!.]*")) == ["LICENSE", "lit-html.js"]
    assert library.is_fetched


def test_an_archive_with_another_hash_is_not_unpacked(library):
    (trouble,) = hatch_build.fetch_all((replace(library, sha512=hatch_build.LIT_HTML.sha512),))

    assert "hash" in trouble
    assert not library.folder.exists()


def test_a_failed_fetch_is_reported_and_not_raised(library, monkeypatch):
    monkeypatch.setattr(hatch_build, "_npm", lambda: [sys.executable, "-c", "exit('no network')"])

    assert hatch_build.fetch_all((library,)) == [
        "lit-html could not be fetched from npm: no network"
    ]
