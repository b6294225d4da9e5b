#!/usr/bin/python3
"""The parts of sdl-hybrid-port that need none of its libraries. scripts/check-port-tool ports real games."""
import contextlib
import io
import os
import random
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock
from xml.dom import minidom

TOOL = Path(__file__).resolve().parents[2] / "port/sdl-hybrid-port"
sys.dont_write_bytecode = True
sys.path.insert(0, str(TOOL.parent))

from sdl_hybrid_port import android, build_systems, catalogue, compiler, data, debian, game, identity, output
from sdl_hybrid_port import prefix, steps, toolchain

AWKWARD = """Bob's "Big" $(game) `x` <&> \\u0041 @é😀"""


class InFolder(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.notes = self.enterContext(contextlib.redirect_stderr(io.StringIO()))

    def make(self, files: dict[str, str]) -> None:
        """A text that starts with -> makes a link."""
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            if text.startswith("->"):
                (self.folder / name).symlink_to(text[2:])
            else:
                (self.folder / name).write_bytes(text.encode())

    def contents(self, name: str) -> dict[str, str]:
        return {
            str(path.relative_to(self.folder / name)): path.read_text()
            for path in (self.folder / name).rglob("*")
            if path.is_file() and path.name != output.RECORD
        }


class Data(InFolder):
    def collect(self, code: str = "", extra: list[tuple[Path, str]] | None = None) -> dict[str, str]:
        self.make({"libmain.so": code, "tree/main.c": ""})
        files = data.collect_data(
            self.folder / "stage", self.folder / "tree", self.folder / "libmain.so", extra or []
        )
        return {name: path.read_text() for name, path in files.items()}

    def test_installed_data_is_taken_without_programs_and_manuals(self) -> None:
        self.make(
            {
                "stage/usr/local/share/games/g/level": "1",
                "stage/usr/games/g": "\x7fELF",
                "stage/var/games/g": "0",
                "stage/usr/share/man/man6/g.6": "",
                "stage/usr/share/doc/g/help": "h",
                "stage/usr/share/doc/h/x": "",
            }
        )
        (self.folder / "stage/usr/share/g/saves").mkdir(parents=True)
        self.assertEqual(
            self.collect("\0/usr/share/doc/g/help\0"),
            {
                "usr/share/g/level": "1",
                "usr/share/g/saves/.keep": "",
                "var/games/g": "0",
                "usr/share/doc/g/help": "h",
            },
        )

    def test_links_lead_to_the_games_files_or_else_to_this_machines(self) -> None:
        self.make(
            {
                "stage/usr/share/g/a/x": "x",
                "stage/usr/share/g/b": "->a",
                "stage/usr/share/g/c": "->/usr/share/g/b/x",
                "font": "f",
                "stage/usr/share/g/font": f"->{self.folder}/font",
                "stage/usr/share/g/gone": "->/no/file",
            }
        )
        self.assertEqual(
            self.collect(),
            {
                f"usr/share/g/{name}": text
                for name, text in {"a/x": "x", "b/x": "x", "c": "x", "font": "f"}.items()
            },
        )
        self.assertIn("/usr/share/g/gone", self.notes.getvalue())

    def test_debians_lists_add_files_and_links(self) -> None:
        self.make(
            {
                "tree/art/a": "a",
                "tree/art/loop": "->.",
                "tree/debian/g.links": "usr/share/g/art/a usr/share/g/b\n",
                "tree/debian/install": "# art\r\n\r\nar* usr/share/games/g/\r\nusr/games\r\n",
            }
        )
        self.assertEqual(self.collect(), {"usr/share/g/art/a": "a", "usr/share/g/b": "a"})

    def test_a_game_that_installs_nothing_gets_its_source_folder_without_the_code(self) -> None:
        self.make({"tree/art/a.bmp": "a", "tree/Makefile": "", "tree/main.o": "", "tree/game": "\x7fELF"})
        self.assertEqual(self.collect("/usr/share/g/art"), {"art/a.bmp": "a"})
        self.assertIn("looks in /usr/share/g", self.notes.getvalue())

    def test_extra_data_stays_within_the_port(self) -> None:
        self.make({"more/a": "a"})
        extra = [(self.folder / "more", "/usr/share/games/g"), (self.folder / "more/a", "../../b")]
        self.assertEqual(self.collect(extra=extra), {"usr/share/g/a": "a", "b": "a"})


class Source(InFolder):
    def test_no_link_in_the_copy_leads_out_of_it(self) -> None:
        self.make(
            {
                "s/a": "a",
                "s/in": "->a",
                "s/back": f"->{self.folder}/s/a",
                "s/out": "->../o",
                "o/b": "b",
                "s/up": "->..",
                "s/new": f"->{self.folder}/s/made",
            }
        )
        game.copy_source(self.folder / "s", self.folder / "work/copy")
        for name in "in", "back", "out/b", "new":
            (self.folder / "work/copy" / name).write_text("changed")
        self.assertEqual(
            (self.contents("s"), self.contents("o")), ({"a": "a", "in": "a", "back": "a"}, {"b": "b"})
        )

    def test_a_game_gets_the_libraries_that_it_names(self) -> None:
        self.make(
            {
                "a.c": '#include "SDL_mixer.h"\n#include <SDL/SDL_rotozoom.h>',
                "README": "SDL_net",
                "b.c": "SDL2_ttf",
            }
        )
        self.assertEqual(
            [each.name for each in catalogue.libraries_used_by(self.folder)], ["SDL_mixer", "SDL_gfx"]
        )

    def test_a_desktop_file_reads_the_same_however_it_is_saved(self) -> None:
        lines = [
            "# Name=No",
            "[Desktop Entry]",
            "Name[de]=Nein",
            " Name = A\\sGame ",
            'Exec="/usr/games/g" -f',
            "Icon=g",
            "[Desktop Action Edit]",
            "Name=No",
        ]
        for start, end in ("", "\n"), ("\ufeff", "\r\n"), ("", "\r"):
            self.make(
                {
                    "g-1.0/g.desktop": start + end.join(lines),
                    "g-1.0/g-editor.desktop": "[Desktop Entry]\nName=No",
                }
            )
            self.assertEqual(
                identity.identify(self.folder / "g-1.0", None), identity.Identity("A Game", "g", "g", "g")
            )

    def test_debians_rules_give_their_plain_flags(self) -> None:
        rules = "\t# ./configure --with-a\n\tdh_auto_configure -- --with-b \\\n\t--with-c=$(C) X='y --with-d' --with-e=1\n"
        self.make({"debian/rules": rules})
        self.assertEqual(
            debian.debian_arguments(self.folder, "configure", "--with.*"), ["--with-b", "--with-e=1"]
        )

    def test_flags_for_this_machine_do_not_reach_another(self) -> None:
        flags = ["-Werror", "-I/usr/include/SDL", "-I/usr/include/x", "-march=i686", "-DA=-static", "-O3"]
        self.assertEqual(compiler.game_flags(flags, cross=False), flags[2:])
        self.assertEqual(compiler.game_flags(flags, cross=True), flags[4:])


OLD_C = """
typedef int bool;
int shared, constexpr;
int later();
twice(x) { if (!x) return; return 2 * x; }
#ifndef __clang__
void unnamed(x);
#endif
void nothing() { return 1; }
main() {
    long address = &shared;
    char* bytes = &shared;
    int (*call)(char*) = nothing;
    return twice(later(20)) + abs(-2);
}
int later(int x) { return x; }
"""


class OldBuilds(InFolder):
    def build(self, files: dict[str, str]) -> int:
        """Builds with this machine's tools, and returns the status of the program `game`."""
        self.make({"built/libSDL-1.2.so": prefix.EMPTY_LIBRARY.decode()} | files)
        tools = prefix.Prefix(self.folder / "prefix", toolchain.desktop_toolchain(), self.folder / "built", [])
        tools.set_up_compiler(self.folder, old_dialect=False, host_tree=None)
        kind, _ = build_systems.find_build_system(self.folder, None)
        system = kind(self.folder, tools, build_systems.Recipe(None, [], []))
        step = steps.Step(self.folder / "logs", "build")
        system.configure(step)
        system.build(step)
        return subprocess.call([system.makefile().with_name("game")])

    def test_c_that_new_compilers_refuse_is_built(self) -> None:
        self.assertEqual(self.build({"game.c": OLD_C, "more.c": "int shared;", "Makefile": "game: more.o"}), 42)

    def test_cxx_with_names_that_are_now_keywords_is_built(self) -> None:
        source = "int main() { register int concept = 42; char requires[] = {concept}; return *requires; }"
        self.assertEqual(self.build({"game.cpp": source, "Makefile": "game:"}), 42)

    def test_a_cmake_project_that_names_no_version_is_built(self) -> None:
        project = "\ufeff# cmake_minimum_required\nproject(g C)\nif(UNIX)\nadd_executable(game game.c)\nendif()"
        self.assertEqual(self.build({"game.c": OLD_C, "CMakeLists.txt": project}), 42)

    def test_a_cmake_project_for_an_old_version_and_its_policies_is_built(self) -> None:
        project = "CMAKE_MINIMUM_REQUIRED(VERSION 2.4)\nproject(g C)\ninclude(old.cmake)\nadd_executable(game game.c)"
        files = {"game.c": OLD_C, "CMakeLists.txt": project, "old.cmake": "cmake_policy( SET CMP0005 OLD )"}
        self.assertEqual(self.build(files), 42)

    def test_the_newest_clang_stands_in_for_a_compiler_that_is_too_old(self) -> None:
        def choice(statuses: dict[str, int]) -> tuple[str, str]:
            for name, status in statuses.items():
                prefix.write_script(self.folder / name, f"exit {status}")
            with mock.patch.dict(os.environ, PATH=str(self.folder)):
                return toolchain.native_compilers()

        with self.assertRaisesRegex(steps.Failure, "new enough"):
            choice({"c++": 1, "clang-9": 1, "clang++-9": 1})
        clangs = {f"{name}-{version}": 0 for name in ("clang", "clang++") for version in (19, 22)}
        self.assertEqual(choice(clangs), ("clang-22", "clang++-22"))
        self.assertEqual(choice({"c++": 0}), ("cc", "c++"))


class Output(InFolder):
    def test_the_porters_edits_outlast_any_series_of_ports(self) -> None:
        chance = random.Random(int(os.environ.get("TEST_SEED", "1")))
        names = ["a", "b/c", "b/d", "e f/'g'"]
        edits: dict[str, str] = {}
        for turn in range(60):
            if chance.random() < 0.3:
                edits[name := chance.choice(names)] = f"mine {turn}"
                self.make({name: edits[name]})
            elif edits and chance.random() < 0.5:
                (self.folder / edits.popitem()[0]).unlink()
            files = {name: chance.choice("12") for name in chance.sample(names, chance.randint(0, 4))}
            output.Output(self.folder).write(
                {name: output.File(text.encode()) for name, text in files.items()}
            )
            self.assertEqual(self.contents("."), files | edits)

    def test_nothing_is_written_through_a_link(self) -> None:
        self.make({"source/a": "a", "out/data": "->../source"})
        output.Output(self.folder / "out").write({"data/b": output.File(b"b")})
        self.assertEqual(self.contents("source"), {"a": "a"})

    def test_properties_come_back_as_they_were_written(self) -> None:
        values = {"A": AWKWARD, "B": " a\nb ", "C": ""}
        (self.folder / "p").write_bytes(android.write_properties(values))
        self.assertEqual(android.read_properties(self.folder / "p"), values)


class Command(InFolder):
    def port(self, *arguments: str | Path) -> str:
        """Returns its message, for with no Android tools every port fails."""
        environment = {"HOME": str(self.folder / "home"), "PATH": os.environ["PATH"]}
        result = subprocess.run(
            [TOOL, *arguments], env=environment, cwd=self.folder, capture_output=True, text=True
        )
        self.assertEqual(result.returncode, 1, result.stderr)
        return result.stderr

    def test_without_androids_tools_there_is_a_project_and_a_list_of_them(self) -> None:
        self.make({f"{AWKWARD}/Makefile": "", f"{AWKWARD}/g.desktop": f"[Desktop Entry]\nName={AWKWARD}"})
        message = self.port("--configure", "--disable-nls", "--controls", f"{AWKWARD}=ctrl", AWKWARD, "o 'ut")
        for missing in "Android NDK", "Android SDK", "SDL2's source":
            self.assertIn(missing, message)
        project = self.contents("o 'ut")
        self.assertIn("'arm64-v8a', 'armeabi-v7a', 'x86_64'", project["build.gradle"])
        self.assertIn("APPLICATION_ID=org.sdlhybrid.bobsbiggamexu0041\n", project["gradle.properties"])
        self.assertIn(
            """>"Bob's \\"Big\\" $(game) `x` &lt;&amp;&gt; \\\\u0041 @é😀"<""",
            project["src/main/res/values/strings.xml"],
        )
        values = [
            each.getAttribute("android:value")
            for each in minidom.parseString(project[android.MANIFEST]).getElementsByTagName("meta-data")
        ]
        self.assertEqual(values[:2], ["hybrid", AWKWARD.replace("\\", "\\\\") + "=ctrl"])

    def test_a_port_within_its_source_or_of_no_game_is_refused(self) -> None:
        self.make({"game/Makefile": "", "other/README": ""})
        self.assertIn("must lie apart", self.port("game", "game/out"))
        self.assertIn("has no configure.ac, CMakeLists.txt or Makefile", self.port("other", "out"))
        self.assertEqual(sorted(self.contents(".")), ["game/Makefile", "other/README"])


if __name__ == "__main__":
    unittest.main()
