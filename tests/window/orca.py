"""Runs the Orca that is unpacked in a folder, and prints what it says and when it stops.

Usage: python3 orca.py FOLDER
"""

import runpy
import sys
from typing import Any

# This file must not be taken for the package of the same name, nor the system's Orca for ours.
folder: str = sys.argv.pop()
sys.path[0] = f"{folder}/usr/lib/python3/dist-packages"

import gi

gi.require_version("Atspi", "2.0")
# In this order, because Orca's modules import each other.
from orca.speechdispatcherfactory import SpeechServer
from orca.ax_object import AXObject

speak = SpeechServer._speak
cancel = SpeechServer._cancel
set_dead = AXObject._set_known_dead_status
dead_controls: list[Any] = []


def logged_speak(server: SpeechServer, text: str, *args: Any, **kwargs: Any) -> None:
    print(" ".join(text.split()), flush=True)
    speak(server, text, *args, **kwargs)


def logged_cancel(server: SpeechServer) -> None:
    print("[stop]", flush=True)
    cancel(server)


def set_dead_and_keep(control: Any, is_dead: bool) -> None:
    """Orca knows a dead control by its address, and is silent about a new one that happens to get
    the same address. A control that is kept here never gives its address up."""
    if is_dead:
        dead_controls.append(control)
    set_dead(control, is_dead)


AXObject._set_known_dead_status = staticmethod(set_dead_and_keep)
SpeechServer._speak = logged_speak
SpeechServer._cancel = logged_cancel
runpy.run_path(f"{folder}/usr/bin/orca", run_name="__main__")
