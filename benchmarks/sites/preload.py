"""The slow imports, done once in the process that every command is forked from."""

import gc
import importlib
import pkgutil

import appliedin.graph

for _name in (
    "appliedin.cli.main",
    "appliedin.services.runs",
    "playwright.sync_api",
    "typst",
    __package__ + ".command",
):
    importlib.import_module(_name)
for _module in pkgutil.walk_packages(appliedin.graph.__path__, "appliedin.graph."):
    importlib.import_module(_module.name)
gc.freeze()
