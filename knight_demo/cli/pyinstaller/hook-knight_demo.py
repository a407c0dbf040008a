"""What a frozen program needs that its imports do not show: our art, and modules found by name."""

from PyInstaller.utils.hooks import collect_submodules

from knight_demo.files import ASSETS

datas = [(str(ASSETS), "assets/knight_demo")]
hiddenimports = collect_submodules("knight_demo", lambda name: "pyinstaller" not in name)
