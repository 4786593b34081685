import pytest

from appliedin.engine.linker import script


def write(folder, **modules):
    for name, source in modules.items():
        (folder / f"{name}.js").write_text(source)
    return folder / "main.js"


def test_modules_run_after_what_they_import(tmp_path):
    entry = write(
        tmp_path,
        main="import {\n  two,\n} from './two.js';\nexport const four = two * 2;\n",
        two="import { four } from './main.js';\nexport const two = 2;\n",
    )
    lines = script(entry).split("\n")
    assert [line for line in lines[2:-1] if line] == [
        "const two = 2;",
        "const four = two * 2;",
        "return { four };",
    ]


@pytest.mark.parametrize(
    ("main", "message"),
    [
        ("import { a } from './other.js';\nfunction b() {}\n", "b is declared in both"),
        ("import { a as c } from './other.js';\n", "cannot be linked"),
        ("export default 1;\n", "cannot be linked"),
    ],
)
def test_what_one_scope_cannot_hold_is_refused(tmp_path, main, message):
    with pytest.raises(ValueError, match=message):
        script(write(tmp_path, main=main, other="export const a = 1;\nfunction b() {}\n"))
