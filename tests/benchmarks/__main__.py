import os
import platform
import subprocess
import sys
from importlib import import_module

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")  # name a real one to open real windows
os.environ |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

NAMES = ("engine", "sprites", "frames", "commands", "formats", "memory", "debugger")

if not set(sys.argv[1:]) <= set(NAMES):
    sys.exit(f"choose among: {', '.join(NAMES)}")
if len(sys.argv) != 2:  # each gets a process of its own, so that none inherits another's memory
    print(f"Python {platform.python_version()} on {platform.platform()}", flush=True)
    for name in sys.argv[1:] or NAMES:
        subprocess.run([sys.executable, "-m", __package__, name], check=True)
else:
    import_module(f"{__package__}.{sys.argv[1]}").main()
