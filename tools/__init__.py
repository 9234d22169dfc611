"""Builds what a checkout lacks: the compiled modules and the page's bundle."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
BUILD = ROOT / "build"
