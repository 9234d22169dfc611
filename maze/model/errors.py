"""What can go wrong, in words that are fit to show."""


class UsageError(ValueError):
    """A request that cannot be met, such as an algorithm that does not suit the maze."""


class FormatError(ValueError):
    """A text that is not a maze. Lines and columns count from one."""

    def __init__(self, cause: str, line: int = 1, column: int = 1) -> None:
        super().__init__(cause, line, column)
        self.cause, self.line, self.column = cause, line, column
        self.symbols: dict[str, str] = {}  # if one has no meaning: each with its role, or ""

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.cause}"
