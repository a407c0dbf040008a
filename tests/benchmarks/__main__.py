import os
import platform
import sys
from importlib import import_module

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")  # name a real one to open real windows
os.environ |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

NAMES = ("engine", "sprites", "frames", "commands", "formats", "memory", "debugger")

if not set(sys.argv[1:]) <= set(NAMES):
    sys.exit(f"choose among: {', '.join(NAMES)}")
print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for name in sys.argv[1:] or NAMES:
    import_module(f"{__package__}.{name}").main()
