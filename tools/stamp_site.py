#!/usr/bin/env python3
"""Tells the site's service worker which files to keep, and names the release after their contents."""

import argparse
import hashlib
import json
from pathlib import Path

WORKER = "offline.js"
NOT_KEPT = {WORKER, "phosphor.iso"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    site = parser.parse_args().site

    files = sorted(path for path in site.iterdir() if path.name not in NOT_KEPT)
    release = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
    names = ["./" if path.name == "index.html" else path.name for path in files]
    worker = (site / WORKER).read_text()
    for constant, value in ("RELEASE", release), ("FILES", names):
        start = worker.index(f"const {constant} = ")
        worker = f"{worker[:start]}const {constant} = {json.dumps(value)}{worker[worker.index(';', start):]}"
    (site / WORKER).write_text(worker)


if __name__ == "__main__":
    main()
