"""Follows the documentation's links, runs the commands that it shows, and compares what they print.

A `console` block is a shell session, and a block marked `file=NAME` is a file that the reader saves.
With --update, this writes what the commands print into the pages instead.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness import ADMIT, ROOT

PAGES = ["README.md", "docs/tutorial.md", "docs/eval.md", "docs/ci.md"]
BLOCK = re.compile(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```$", re.M | re.S)
COMMAND = re.compile(r"^\$ .*\n(?:> .*\n)*", re.M)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
SOURCE_PATH = re.compile(r"`((?:src|include|tests|tools|bench|deploy|examples)/[^`\s]*)`")


def all_pages():
    return sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def prose(page):
    return BLOCK.sub("", page.read_text())


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def run_session(session, folder):
    script = "".join(f"status=$?; printf %s {shlex.quote(shown)}; (exit $status)\n{re.sub(r'(?m)^. ', '', shown)}"
                     for shown in COMMAND.findall(session))
    environment = {**os.environ, "PATH": f"{folder}/build:{os.environ['PATH']}"}
    return subprocess.run(["bash", "-c", script], cwd=folder, env=environment, text=True, timeout=60, input="",
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout


def with_real_output(page):
    """A page that has the reader save files starts in an empty folder; any other has the examples."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "build").mkdir()
        (folder / "build/admit").symlink_to(ADMIT)
        if not any(name for _, name, _ in BLOCK.findall(page)):
            (folder / "examples").symlink_to(ROOT / "examples")

        def follow(block):
            language, name, text = block.groups()
            if name:
                (folder / name).write_text(text)
            return f"```console\n{run_session(text, folder)}```" if language == "console" else block[0]

        return BLOCK.sub(follow, page)


class Docs(unittest.TestCase):
    maxDiff = None

    def test_each_session_prints_what_is_shown(self):
        for name in PAGES:
            with self.subTest(name):
                page = (ROOT / name).read_text()
                self.assertIn("```console\n$ ", page)
                self.assertEqual(page, with_real_output(page))

    def test_each_link_leads_somewhere(self):
        for page in all_pages():
            for path, anchor in LINK.findall(re.sub(r"`[^`]*`", "code", prose(page))):
                with self.subTest(page=page.name, path=path):
                    target = page.parent / (path or page.name)
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_each_source_path_exists(self):
        for page in all_pages():
            for path in SOURCE_PATH.findall(prose(page)):
                with self.subTest(page=page.name, path=path):
                    self.assertTrue(list(ROOT.glob(path.replace("NAME", "*"))))

    def test_the_readme_and_the_tutorial_show_admit_only_in_sessions(self):
        for name in PAGES[:2]:
            for language, _, text in BLOCK.findall((ROOT / name).read_text()):
                if language == "sh":
                    self.assertNotRegex(text, r"(?m)(^|\| |build/)admit ", f"{name}: use a console block")


if __name__ == "__main__":
    if sys.argv[1:] == ["--update"]:
        for path in (ROOT / name for name in PAGES):
            path.write_text(with_real_output(path.read_text()))
    else:
        unittest.main()
