"""The browser extension (in static/), its installer, and the Python end of its native messaging link.

Nothing here decides what may be filled: that is `appliedin.services.own_browser`.
"""

# The browser derives this from the public key in static/manifest.json, wherever the folder is loaded from.
EXTENSION_ID = "dkiecimlcoehdhooblgppnmejhnjfcfd"
EXTENSION_ORIGIN = f"chrome-extension://{EXTENSION_ID}"
HOST_NAME = "appliedin.host"
