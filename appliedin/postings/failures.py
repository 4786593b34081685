"""The two ways in which a fetch ends without a posting. Only `Gone` may close a job."""

from appliedin.errors import AppliedInError


class Gone(AppliedInError):
    """The employer says that the posting is closed."""


class FetchError(AppliedInError):
    """Nothing was learnt about the posting. If it is `transient`, a later try may work."""

    def __init__(
        self, message: str, transient: bool = False, retry_after: float | None = None, status: int = 0
    ) -> None:
        super().__init__(message)
        self.transient = transient
        self.retry_after = retry_after
        self.status = status  # The HTTP status, where a reply came.
