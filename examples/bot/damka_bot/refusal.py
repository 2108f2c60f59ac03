"""What the site says when it does not do as it was asked."""

from typing import Any

Json = dict[str, Any]


class Refusal(Exception):
    """A `Problem`: the body of an HTTP error, or an `error` frame."""

    def __init__(self, problem: Json) -> None:
        super().__init__(f"{problem['detail']} ({problem['code']})")
        self.status: int = problem["status"]
        self.code: str = problem["code"]
        self.retry_after_s: float = problem.get("retry_after_s", 0)

    @property
    def is_temporary(self) -> bool:
        """Whether the same request is worth sending again, after `retry_after_s`."""
        return self.status in (429, 502, 503, 504)
