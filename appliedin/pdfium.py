"""pdfium is not thread-safe, even across documents: hold this from opening a PDF until it is closed."""

import threading

LOCK = threading.RLock()
